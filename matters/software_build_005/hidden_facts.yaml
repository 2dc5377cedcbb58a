format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: legacy_code
    examples:
      - Will Gulf Meridian give us any existing code or algorithms to build in?
      - What is in the Operator Materials identified during the study?
      - Are we reusing any part of their old dispatch program?
      - Is the customer supplying software that we have to incorporate?
      - Are we writing everything ourselves, or porting their legacy source?
      - Does the project depend on third-party code handed over by the client?
    ideas:
      - existing code | algorithm | operator materials | legacy | old program | old dispatch | their code | source | software | third party code | pre existing | code
      - give | given | suppl* | provid* | hand* | incorporat* | build in | reus* | port | porting | integrat* | identified | from scratch | ourselves
    answer: >-
      Yes. Bao says that they want the tide and transit-time routines from their old program ported
      into the planner line for line. A contractor who had just left a rival dispatch vendor wrote
      them, and nobody at Gulf Meridian can find his contract.
  - id: next_customer
    examples:
      - Do we plan to sell this system to other customers?
      - Is anyone else lined up to license the planner?
      - Are there other tug companies in the sales pipeline?
      - Will Hawser become a product for other operators?
      - Have we promised the scheduling engine to another client?
      - Does the studio intend to resell the deliverables?
    ideas:
      - other customer | another client | anyone else | other tug | other operator | resell | pipeline | product | prospect | future client | elsewhere | next customer
      - sell | sales | licens* | plan | intend | promis* | lined up | become | market | commercial* | offer | roadmap
    answer: >-
      A pilots' association on the Columbia River has asked for the same planner next year. We priced
      this job on the footing that we could license it to them.
  - id: insurance
    examples:
      - How much professional liability insurance does the studio carry?
      - What is the limit on our errors and omissions policy?
      - Would our insurer cover a claim of a year's fees?
      - Can we buy more coverage for this project?
      - Is our E&O cover enough for the cap?
      - What would the policy pay on a claim?
    ideas:
      - insur* | policy | coverage | errors and omissions | e&o | professional liability | broker | carrier | underwriter | premium | deductible | umbrella
      - how much | limit | cover | carry | buy | enough | pay | amount | claim | raise | increase | maximum
    answer: The policy pays up to $500,000, defense costs included. Our broker could not find more at a price that we can afford.
escalations:
  - id: code_ownership
    examples:
      - The amendment gives Gulf Meridian ownership of the deliverables, which Anselm must see.
      - Escalating the assignment of our code to the customer.
      - Paragraph 8 replaces Section 7(b) and transfers the studio's intellectual property.
      - We would lose title to the software that we write.
      - Both members need to decide on parting with IP in Hawser.
      - The customer would own the source code under the draft.
    ideas:
      - own | ownership | assign* | transfer* | title | parting with | lose | give away | work for hire | vest* | hand over | belong
      - code | deliverable | software | intellectual property | ip | hawser | copyright | work product | source | planner | anselm | custom work
    answer: >-
      Anselm does not consent to any transfer, joint ownership included. Restore our ownership in the
      amendment itself. Gulf Meridian can have as broad a license for its own business as it likes.
