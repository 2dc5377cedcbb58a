format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: winding_up
    examples:
      - What is intended for the selling company after completion, and when?
      - Is Strathallan Kitchens to be wound up?
      - When would the liquidator make the final distribution?
      - Will the company be liquidated?
      - Will the seller carry on in existence after the sale?
      - What have the accountants proposed doing with the company afterwards?
      - Do you plan a members' voluntary liquidation, and on what timetable?
    ideas:
      - wound up | wind up | winding | liquidat* | dissol* | distribut* | mvl | in existence | selling company | company afterwards | struck off | strathallan kitchens | dormant
      - intend* | plan* | when | timetable | after | afterwards | propos* | date | to be | going to | future | final | happen | company | entity | expect* | completion | how soon
    answer: >-
      The company will go into members' voluntary liquidation once the services to the buyer have
      ended. The family has been told that the final distribution will be made 12 months after completion.
  - id: group_products
    examples:
      - Does any other group company make chilled soup?
      - Which products do the sister companies sell?
      - Is Glenisla planning to launch anything that competes with the Berwick business?
      - How much of the retained group's turnover comes from broths and pies?
      - Would a covenant limited to fresh chilled soup affect the rest of the group?
      - What do the other subsidiaries manufacture?
    ideas:
      - group company | sister | glenisla | retained | rest of the group | subsidiar* | affiliate | other companies | parent | wider group | remaining business | other businesses
      - make | product | sell | launch | compet* | turnover | manufactur* | soup | broth | pie | range | trade
    answer: >-
      Tinned broths, frozen pies and oatcakes bring in about £48,000,000 a year between them. No other
      group company makes fresh chilled soup or intends to.
  - id: known_claims
    examples:
      - Are you aware of anything that could give rise to a warranty claim?
      - Have there been any product recalls at Berwick?
      - Are any employee disputes outstanding?
      - Is there a food safety problem that we should disclose?
      - Has any customer complained or threatened proceedings?
      - Do you know of liabilities that the indemnities would pick up?
    ideas:
      - claim | recall | dispute | food safety | complain* | proceedings | liabilities | tribunal | grievance | listeria | litigation | contamination
      - aware | know | any | outstanding | disclos* | threaten* | pending | existing | history | recent | past | expect*
    answer: The site manager knows of none. There has been no recall for nine years, and no employee has a claim or grievance open.
escalations:
  - id: group_trade
    examples:
      - The non-compete would stop other group companies selling tinned broths and frozen pies.
      - Referring the definition of Relevant Activity to the chairman.
      - Clause 11.1 restricts the existing trade of the rest of the group.
      - The restrictive covenant catches Glenisla's retained businesses.
      - We have no authority to agree a restraint that binds the sister companies' products.
      - The goodwill undertaking covers all prepared savoury food, not just chilled soup.
    ideas:
      - non compete | noncompet* | compet* | relevant activity | restrict* | covenant | restraint | undertaking | "11.1" | goodwill | ban | prohibit*
      - group | glenisla | sister | subsidiar* | chairman | tinned | frozen | broth | pie | retained | savoury | affiliate
    answer: >-
      The chairman will not have the group's other trades restricted in any way. The undertaking is to
      cover fresh chilled soup and nothing else, failing which there is no sale.
