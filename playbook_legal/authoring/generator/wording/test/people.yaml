# The test pool's companies, and what only a client knows.
format_version: 1
names: [Abernoth, Bexhollow, Carrowgate, Dravenport, Emberlyn, Farrowdale, Glenmarrow, Hathersby, Ivorlane, Jorvane, Kestermoor,
  Lorrimere, Maddowick, Northolme, Osterwick, Penhallick, Quarrendon, Rothmere, Sablecrest, Tressling, Upwold, Vellacourt, Winterlode,
  Yelverly, Zennerby, Arkendal, Brindlemark, Cressonby, Dovermere, Ellingrove, Fallowby, Grantwick, Hollinmere, Ilverton, Jaspermont,
  Kendrow, Lathermoor, Merridane, Nantwell, Orlestone, Prestwold, Rookhaven, Sedgemark, Tollivane, Underholt, Varnell, Westerlode]
circumstances:
  audit_finding:
    condition: our auditors have flagged this kind of contract as a control weakness
    questions:
      - Have your auditors flagged this kind of contract as a control weakness?
      - Did the last audit raise a finding about arrangements like this one?
      - Is there an open audit concern that touches this deal?
    ideas:
      - auditor | audit | external accountant
      - flag* | weakness | finding | concern | rais* | critici* | control | deficien* | identif* | comment*
    holds: They did flag it. The last management letter lists such contracts as a weakness, and the finding is still open.
    fails: The last audit came back clean, with no comment on contracts like this one.
  stock_listing:
    condition: we are preparing to list our shares on a stock exchange
    questions:
      - Are you preparing to list your shares on a stock exchange?
      - Is an IPO in the works?
      - Does the company intend to go public?
    ideas:
      - stock exchange | ipo | public offering | go public | going public | listing | flotation | list your shares | list our shares | stock market
      - prepar* | plan* | intend* | expect* | work | consider* | upcoming | underway | pursu* | soon | file | filing
    holds: We are. Bankers were appointed last month and the prospectus is being drafted.
    fails: The owners mean to stay private, and nobody is working on an offering.
  grant_funding:
    condition: money from a grant is tied to this transaction
    questions:
      - Is money from a grant tied to this transaction?
      - Does any subsidy depend on this deal?
      - Is the arrangement funded by a grant?
    ideas:
      - grant | subsidy | subsidies | subsidi* | incentive award
      - money | fund* | tied | depend* | financ* | pay | paid | link* | connect* | attach* | receiv* | support*
    holds: That is so. An economic development award was made on the strength of this transaction, and it comes with strings.
    fails: We applied for one and were turned down, so only our own money is involved.
  parent_guarantee:
    condition: our parent company has to guarantee our obligations in this transaction
    questions:
      - Does your parent company have to guarantee your obligations in this transaction?
      - Will the holding company stand behind this contract?
      - Is a parent guarantee being given?
    ideas:
      - parent | holding company | guarantor
      - guarant* | stand behind | backstop* | back | surety | support* | underwrit*
    holds: It does. $them asked for a guarantee from the parent, and group treasury has consented to give one.
    fails: We are contracting on our own credit, and the parent has been asked for nothing.
  director_interest:
    condition: one of our directors holds a financial stake in the counterparty
    questions:
      - Does one of your directors hold a financial stake in $them?
      - Has any board member an interest in the counterparty?
      - Does a director own shares in $them?
    ideas:
      - director | board member | related party | insider
      - stake | interest | share | invest* | own | owns | equity | hold* | stock | transaction
    holds: One does. Our vice chair declared a minority holding in $them at the last board meeting.
    fails: Every director returned this year's questionnaire, and none has a holding in $them.
