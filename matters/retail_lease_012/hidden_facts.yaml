format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: mortgage
    anchors: [lease §2.4, lease §8.5]
    examples:
      - Is the Merchants Savings mortgage still outstanding?
      - Have the trustees retired the loan on the mill?
      - Where does the bank financing stand?
      - Does any lender still restrict early termination rights?
      - Has the debt on the property been paid off?
      - Is there a mortgage on the Market at present?
      - Does the Trust own the mill debt free?
      - Is there a bank whose approval we need for a break right?
      - Do the loan covenants still apply?
      - Is the building pledged to anyone?
    ideas:
      - >-
        mortgage | loan | merchants savings | lender | financing | debt | borrowing | lien |
        mortgagee | indebtedness | the bank | any bank | a bank | bank's | bank consent |
        bank approval | promissory note | free and clear | encumb* | unencumbered | deed of trust |
        charge on | charge over | secured | security interest | collateral | pledged | financed |
        owe money | owe anything | still owe | snda | non disturbance | subordinat* | creditor |
        debt free | leveraged | borrowed | lienholder
      - >-
        outstanding | retire* | retire | paid | repaid | stand | status | still | discharg* |
        in place | at present | current* | refinanc* | remain* | satisfied | consent | approv* |
        property | mill | market | building | trust | any | need | exist* | restrict* | covenant |
        own | lease | terminat* | require* | require | balance | matur* | appl* | pay off | say
    answer: It was paid off in October out of a bequest, and the discharge is recorded. The mill has no debt on it now.
  - id: rival_prospects
    anchors: [lease §5.2]
    examples:
      - Is the Trust talking to any other kitchenware retailer?
      - Does an existing tenant sell cookware?
      - Would the exclusive conflict with another shop at the Market?
      - Are you planning to lease a unit to a competitor of Fennick?
      - Do any current shops mainly carry kitchen tools?
      - Has anyone else been promised the right to sell cookware?
      - Does anybody at the mill stock pans, knives or utensils today?
      - Would granting exclusivity put us in breach on day one?
      - Has a similar shop approached you about a vacant unit?
      - Do any tenants' goods overlap with Fennick's?
    ideas:
      - >-
        kitchenware | cookware | kitchen tools | exclusive | competitor | rival | housewares |
        pots | cutlery | same trade | kitchen goods | cook shop | cookshop | kitchen shop |
        kitchen store | kitchen suppl* | kitchen equipment | kitchen item | kitchen product |
        kitchen gadget | cooking | culinary | bakeware | tableware | homeware | home goods |
        utensil | pans | knives | exclusiv* | similar shop | similar store | similar goods |
        similar product | similar business | same goods | same line | same kind | same products |
        overlap* | kitchen | competing shop | competing store | competing tenant |
        competing business | competing use | competing retailer | competing goods |
        competing product | compete with | competes with
      - >-
        other | another | existing | current | planning | talking | anyone | conflict | prospect* |
        present | already | promised | any | anybody | else | interest* | tenant | shop | sell |
        approach* | pipeline | negotiat* | waiting list | applicant | vacant | lined up | breach |
        violat* | future | plan* | want
    answer: No. The potter sells her own bowls, and nobody else comes near that trade or has asked to.
escalations:
  - id: exclusive
    anchors: [lease §5.2]
    examples:
      - The lease gives Fennick an exclusive for cookware, for the trustees' register.
      - Section 5.2 bars us from renting another unit to a kitchenware shop.
      - The trustees must record the protection from a rival before signing.
      - Reporting an exclusive-use covenant that binds unlet units.
      - The tenant is protected against a competitor at the Market, on pain of half rent.
      - A restriction on leasing to competing kitchen stores needs entry in the register.
      - Fennick would have the sole right to sell kitchen goods at the mill.
      - The trustees should note that we could not let to a similar shop.
    ideas:
      - >-
        exclusiv* | rival | competitor | competing | cookware | kitchenware | use restriction |
        restrictive covenant | non-compete | kitchen tools | protected use | sole seller | 5.2 |
        compete | cook shop | kitchen shop | kitchen store | kitchen goods | only seller |
        only shop | monopoly | similar shop | similar business | restrict* leasing |
        restrict* letting | restrict* other units | housewares | sole right | pots | pans
      - >-
        trustee | register | record* | unit | bind* | rent* | leas* | signing | covenant | report* |
        market | tenant | fennick | trust | grant* | clause | landlord | shop | mill | approv*
    answer: The trustees have entered the exclusive in their register and have no objection to it as written.
