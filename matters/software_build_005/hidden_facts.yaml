format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: legacy_code
    anchors: [sow §7.2, sda §10(a)]
    examples:
      - Will Gulf Meridian give us any existing code or algorithms to build in?
      - What is in the Operator Materials identified during the study?
      - Are we reusing any part of their old dispatch program?
      - Is the customer supplying software that we have to incorporate?
      - Are we writing everything ourselves, or porting their legacy source?
      - Does the project depend on third-party code handed over by the client?
      - Will anything that we did not write end up in the planner?
      - Is this a greenfield build?
      - Who wrote the routines that they want carried over, and do they own them?
      - What materials is the customer contributing?
    ideas:
      - >-
        existing code | algorithm | operator materials | legacy | old program | old dispatch |
        their code | third party code | pre existing | routine | their software |
        existing software | old software | own software | customer software | customer's code |
        customer code | client code | client's code | any code | any software | some code |
        old code | own code | source code | their source | old system | existing system |
        current system | existing program | modules | provenance | customer materials |
        client materials | their materials | any materials | what materials | inherited |
        did not write | not written by us | someone else's | outside code | greenfield |
        from scratch | clean room | preexisting | supplied code | supplied materials | furnished |
        their librar* | customer librar* | existing librar*
      - >-
        give | suppl* | provid* | hand* | incorporat* | build in | reus* | port | porting |
        integrat* | identified | from scratch | ourselves | ported | contribut* | furnish* |
        embed* | includ* | copy | copied | carry over | carried over | bring* | migrat* |
        who wrote | wrote | written | came from | come from | origin | own | rights | clean | use |
        using | adapt* | convert* | build | send
    answer: >-
      Yes. Bao says that they want the tide and transit-time routines from their old program ported
      into the planner line for line. A contractor who had just left a rival dispatch vendor wrote
      them, and nobody at Gulf Meridian can find his contract.
  - id: next_customer
    anchors: [amendment §8, sda §7(b)]
    examples:
      - Do we plan to sell this system to other customers?
      - Is anyone else lined up to license the planner?
      - Are there other tug companies in the sales pipeline?
      - Will Hawser become a product for other operators?
      - Have we promised the scheduling engine to another client?
      - Does the studio intend to resell the deliverables?
      - Is this a one-off, or do you hope to use the work again?
      - Why does keeping ownership matter commercially?
      - Has another port shown interest in the planner?
      - Did our price assume that we could reuse the engine?
    ideas:
      - >-
        other customer | another client | anyone else | other tug | other operator | resell |
        prospect | future client | elsewhere | next customer | a product | productiz* | productis* |
        sales pipeline | in the pipeline | another customer | other client | another operator |
        another buyer | other buyers | other compan* | another company | other port | another port |
        other harbor | second customer | second client | future customer | future project |
        other project | future work | to others | for others | someone else | anybody else |
        third parties | reuse the planner | reuse this | reuse hawser | reuse the work | reuse our |
        reuse it | reuse the engine | reuse the code | re use | relicens* | resale | again |
        white label | commercializ* | one off | keep ownership | keeping ownership |
        retain* ownership | own the code | owning the code | keep the ip | keep the rights | reuse |
        reusing | repurpos* | market for | beyond gulf | besides gulf | other than gulf |
        apart from gulf | other prospects | other interest | wider market | other uses
      - >-
        sell | sales | licens* | plan | intend | promis* | lined up | become | market |
        commercial* | offer | roadmap | sold | interest* | ask* | want | hope | expect* |
        count* on | pric* | use | reus* | need | why | matter | important | approach* | waiting |
        mind | deploy* | build | planner | hawser | engine | this | any
    answer: >-
      A pilots' association on the Columbia River has asked for the same planner next year. We priced
      this job on the footing that we could license it to them.
  - id: insurance
    anchors: [sda §11(b)]
    examples:
      - How much professional liability insurance does the studio carry?
      - What is the limit on our errors and omissions policy?
      - Would our insurer cover a claim of a year's fees?
      - Can we buy more coverage for this project?
      - Is our E&O cover enough for the cap?
      - What would the policy pay on a claim?
      - Are you insured if the software fails and they sue?
      - Would a higher cap exceed what we are insured for?
      - What cover do we have in place?
      - Could the broker get us a bigger limit?
    ideas:
      - >-
        insur* | coverage | errors and omissions | e&o | professional liability | broker | carrier |
        underwriter | premium | deductible | umbrella | any policy | policy limit | we covered |
        you covered | studio covered | our cover | your cover | indemnity cover | pi cover |
        liability cover | cyber cover | malpractice | uninsured | e and o | policy cover |
        policy pay | policy respond | under our policy | under the policy | liability policy |
        limit on policy
      - >-
        how much | limit | cover | carry | buy | enough | pay | amount | claim | raise | increase |
        maximum | have | hold | what | size | large | big | level | extent | sue | sued | defect |
        respond | match* | exceed* | cap | adequate | sufficient | more | place | protect* | liab*
    answer: The policy pays up to $500,000, defense costs included. Our broker could not find more at a price that we can afford.
escalations:
  - id: code_ownership
    anchors: [amendment §8, sda §7(b)]
    examples:
      - The amendment gives Gulf Meridian ownership of the deliverables, which Anselm must see.
      - Escalating the assignment of our code to the customer.
      - Paragraph 8 replaces Section 7(b) and transfers the studio's intellectual property.
      - We would lose title to the software that we write.
      - Both members need to decide on parting with IP in Hawser.
      - The customer would own the source code under the draft.
      - The amendment makes everything that we build the property of the customer.
      - Work-made-for-hire wording would stop us licensing the planner again.
    ideas:
      - >-
        ownership | assign* | transfer* | title | parting with | give away | work for hire | vest* |
        hand over | belong | would own | will own | to own | owned by | lose rights | lose title |
        lose the right | work made for hire | made for hire | property of | give up | giving up |
        surrender* | relinquish* | cede | takes the ip | takes our | gets the ip | convey* |
        sign away | sign over | 7 b | customer owns | meridian owns | operator owns | the owner of |
        sole owner | customer would own | customer will own | customer owns the |
        customer owns all | they would own | all rights | all right title
      - >-
        code | deliverable | software | intellectual property | ip | hawser | copyright |
        work product | source | planner | custom work | what we build | what we write | engine |
        rights | our work | what we develop | what we create
    answer: >-
      Anselm does not consent to any transfer, joint ownership included. Restore our ownership in the
      amendment itself. Gulf Meridian can have as broad a license for its own business as it likes.
