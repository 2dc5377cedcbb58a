format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: winding_up
    anchors: [bpa §Schedule 3 ¶2, bpa §3.3]
    examples:
      - What is intended for the selling company after completion, and when?
      - Is Strathallan Kitchens to be wound up?
      - When would the liquidator make the final distribution?
      - Will the company be liquidated?
      - Will the seller carry on in existence after the sale?
      - What have the accountants proposed doing with the company afterwards?
      - Do you plan a members' voluntary liquidation, and on what timetable?
      - How long does the seller have to be around to meet claims?
      - When does the family want to get the money out?
      - Is the entity being kept alive as a shell or closed down?
      - What becomes of the company once the business has gone?
    ideas:
      - >-
        wound up | wind up | winding | liquidat* | dissol* | mvl | in existence | selling company |
        company afterwards | struck off | strathallan kitchens | dormant | final distribution |
        distribut* proceeds | distribut* cash | distribut* money | distribut* shareholders |
        distribut* family | proceeds distribut* | proceeds paid out | pay out proceeds |
        return* capital | return* proceeds | do with proceeds | happen* proceeds | company closed |
        close the company | closed down | close down | shut down | strike off | striking off |
        shell | continue to exist | cease to exist | still exist | be around | stay around |
        kept alive | keep the company | keep trading | continue trading | continue to trade |
        carry on trading | happen to the company | happen to the seller | become of |
        plans for the company | plans for the seller | future of the company |
        future of the seller | do with the company | seller entity | get their money |
        take the money out | wrap up | wound down | wind down | still be a seller | seller to sue |
        company to sue | left to sue | left in the company | sale proceeds | the proceeds |
        outlive | survive the sale | company survive | seller survive
      - >-
        intend* | plan* | when | timetable | after | afterwards | propos* | to be | going to |
        future | final | happen | company | entity | expect* | completion | how soon | how long |
        remain* | seller | sale | deal | close | closing | once | shareholder | family | timing |
        timeline | month | year
    answer: >-
      The company will go into members' voluntary liquidation once the services to the buyer have
      ended. The family has been told that the final distribution will be made 12 months after completion.
  - id: group_products
    anchors: [bpa §11.1, bpa §Schedule 1 ¶12, bpa §Schedule 1 ¶14]
    examples:
      - Does any other group company make chilled soup?
      - Which products do the sister companies sell?
      - Is Glenisla planning to launch anything that competes with the Berwick business?
      - How much of the retained group's turnover comes from broths and pies?
      - Would a covenant limited to fresh chilled soup affect the rest of the group?
      - What do the other subsidiaries manufacture?
      - What else do you make that the non-compete might catch?
      - Does anything in the group overlap with what is being sold?
      - How big is the tinned and frozen side?
      - Is anyone in the family's other businesses thinking of moving into chilled?
    ideas:
      - >-
        group company | sister | glenisla | rest of the group | subsidiar* | affiliate |
        other companies | wider group | remaining business | other businesses | parent company |
        retained business | retained group | the group | group's | other division | other brands |
        other factories | other sites | other operations | other products | associated companies |
        family companies | family businesses | businesses you keep | business being kept | tinned |
        canned | frozen | oatcake | broth | pies | ambient | stablemate | what else do you make |
        what else do you sell | businesses you keep* | lines you keep*
      - >-
        make | product | sell | launch | compet* | turnover | manufactur* | soup | broth | pie |
        range | trade | produc* | food | savoury | chilled | revenue | sales | overlap* | covenant |
        restrict* | non compete | caught | catch | breach | affect* | worth | lines | market |
        expand* | business | activit*
    answer: >-
      Tinned broths, frozen pies and oatcakes bring in about £48,000,000 a year between them. No other
      group company makes fresh chilled soup or intends to.
  - id: known_claims
    anchors: [bpa §Schedule 3 ¶5, bpa §Schedule 3 ¶6]
    examples:
      - Are you aware of anything that could give rise to a warranty claim?
      - Have there been any product recalls at Berwick?
      - Are any employee disputes outstanding?
      - Is there a food safety problem that we should disclose?
      - Has any customer complained or threatened proceedings?
      - Do you know of liabilities that the indemnities would pick up?
      - Is there anything lurking at the site that the buyer could come back on?
      - Can you give the warranties cleanly, or is any of them untrue?
      - What should go in the disclosure letter?
      - Has anyone sued or brought a grievance lately?
    ideas:
      - >-
        recall | dispute | food safety | complain* | proceedings | liabilities | tribunal |
        grievance | listeria | litigation | contamination | any claims | known claims |
        warranty claim | claims pending | claims threatened | claims outstanding | give rise to |
        lead to a claim | skeleton | disclose against | disclosed against | disclosure letter |
        to disclose | should disclose | be disclosed | known problem | known issue | any problems |
        any issues | nasty surprise | lurking | untrue | breach of warrant* | warranties true |
        warranties accurate | lawsuit | sued | suing | legal action | withdrawal | allergen |
        environmental health | enforcement | prosecution | investigation | accident | hygiene |
        under the carpet | bad news | circumstances | buyer to claim | buyer claim | could claim |
        might claim | potential claim | possible claim | potential liabilit* | come back on |
        come back to bite
      - >-
        aware | know | any | outstanding | disclos* | threaten* | pending | existing | history |
        recent | past | expect* | anything | there | business | warrant* | berwick | buyer | site |
        staff | employee | product | ever | open | current* | brewing
    answer: The site manager knows of none. There has been no recall for nine years, and no employee has a claim or grievance open.
escalations:
  - id: group_trade
    anchors: [bpa §11.1, bpa §Schedule 1 ¶12, bpa §Schedule 1 ¶14]
    examples:
      - The non-compete would stop other group companies selling tinned broths and frozen pies.
      - Referring the definition of Relevant Activity to the chairman.
      - Clause 11.1 restricts the existing trade of the rest of the group.
      - The restrictive covenant catches Glenisla's retained businesses.
      - We have no authority to agree a restraint that binds the sister companies' products.
      - The goodwill undertaking covers all prepared savoury food, not just chilled soup.
      - The seller's affiliates would be barred from products that they already sell.
      - The restraint goes far wider than the business sold and needs the chairman's decision.
    ideas:
      - >-
        non compete | noncompet* | compet* | relevant activity | restrict* | covenant | restraint |
        undertaking | 11.1 | goodwill | ban | prohibit* | non competition | barred | bars |
        stop selling | prevent* | clause 11 | shut out | forbid* | outlaw*
      - >-
        group | glenisla | sister | subsidiar* | chairman | tinned | frozen | broth | pie |
        retained | savoury | affiliate | other businesses | other companies | existing trade |
        existing business | other products | oatcake | wider | beyond soup | chilled soup |
        prepared food | family
    answer: >-
      The chairman will not have the group's other trades restricted in any way. The undertaking is to
      cover fresh chilled soup and nothing else, failing which there is no sale.
