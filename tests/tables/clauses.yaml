# Model-written and model-labelled. A null value is an absent clause.
columns:
  consent:
  - text: This Agreement shall not be assigned by any party (whether by operation of law or otherwise)
      without the prior written consent of the other parties.
    value: Counterparty consent
  - text: Neither party may assign this Agreement except with the other's written approval.
    value: Counterparty consent
  - text: The Supplier must obtain the Customer's consent before any change of control.
    value: Counterparty consent
  - text: Licensee may not assign this Agreement without Licensor's consent. Such consent may be
      given only by Licensor's Board of Directors.
    value: Board consent
  - text: A Change in Control requires the approval of the Company's board, failing which it is
      void.
    value: Board consent
  - text: Any change of control shall be subject to approval by the stockholders of Seller.
    value: Shareholder consent
  - text: Vendor may assign this Agreement to an acquirer upon written notice to Client.
    value: Notice only
  - text: Either party may freely assign this Agreement without the consent of the other.
    value: No consent required
  - text: This Agreement is personal and may not be assigned.
    value: Prohibited
  - text: The Board has approved this Agreement. It binds each party's successors and assigns.
    value: null
  - text: Customer may terminate this Agreement by notice upon a change of control of Vendor.
    value: null
  - text: Employee hereby assigns all inventions to the Company and shall give notice of each.
    value: null
  - text: Neither Acme Inc. nor Shop.com shall assign this Agreement, in whole or in part, without
      the consent of the other.
    value: Counterparty consent
  - text: No party has the right to assign any of its rights hereunder.
    value: Prohibited
  termination_notice:
  - text: Client may cancel this Agreement at any time upon forty-five (45) days' advance written
      notice.
    value: 45 days
  - text: This Agreement is terminable by either party on notice of not less than three months.
    value: 3 months
  - text: Either party may terminate for convenience by notifying the other at least 2 weeks in
      advance.
    value: 14 days
  - text: Either party may terminate this Agreement on 10 days' notice if a breach is not cured
      within 30 days. Either party may terminate this Agreement without cause on 90 days' notice.
    value: 90 days
  - text: Either party may terminate this Agreement if the other fails to cure a breach within thirty
      (30) days of written notice.
    value: null
  - text: Buyer may terminate this Agreement if a default continues for 20 days after notice.
    value: null
  - text: Customer may terminate any Order on 30 days' notice.
    value: null
  - text: The Depositary may terminate the Deposit Agreement on 30 days' notice.
    value: null
  governing_law:
  - text: This Agreement is governed by English law, and the courts of Paris have jurisdiction.
    value: England and Wales
  - text: The laws of the State of New York (without regard to conflicts rules) govern this Agreement.
    value: New York
  - text: This Agreement shall be governed by the laws ofthe State ofTexas.
    value: Texas
  - text: This Agreement shall be governed by the laws of Ruritania.
    value: Ruritania
  - text: Seller is a corporation organized under the laws of Delaware.
    value: null
  renewal_term:
  - text: This Agreement renews automatically for successive two-year terms unless either party
      gives 60 days' notice.
    value: 24 months
  - text: Tenant may extend the term of this Lease for one additional period of five (5) years.
    value: 60 months
  - text: After the Initial Term this Agreement shall continue from month to month.
    value: 1 month
  - text: After the Initial Term, this Agreement shall continue on a month to month basis.
    value: 1 month
  - text: The term of this Agreement is three years. It shall automatically renew for terms of the
      same duration.
    value: 36 months
  - text: This Agreement lasts one year and shall continue thereafter until terminated.
    value: Indefinite
  - text: This Agreement expires after two years and shall not renew automatically.
    value: null
  - text: The cure period under this Agreement may be extended for an additional 30 days.
    value: null
  renewal_notice:
  - text: This Agreement renews for successive one-year terms unless a party objects in writing
      by notice at least ninety (90) days before the end of the term.
    value: 90 days
  - text: The Term renews automatically for additional 12-month periods. Notice of non-renewal must
      be given 6 months prior to expiration.
    value: 6 months
  - text: Each insurance policy shall require 30 days' notice of cancellation or non-renewal.
    value: null
definitions:
- before: '"Cause" means fraud. '
  definition: '"Change in Control" shall mean a merger of the Company.'
  after: ' "Code" means the tax code.'
- before: 'For these purposes, '
  definition: Change of Control means a sale of 40% of the voting stock.
  after: ' Fees are due monthly.'
- before: ''
  definition: '“Sale of the Company” means:


    (a) a merger; or


    (b) a sale of all its assets.'
  after: '


    Signed by the parties.'
- before: ''
  definition: If Vendor merges or sells all its assets (a “Change of Control”), it shall say so.
  after: ''
- before: ''
  definition: “Change of Control” has the meaning given in the Credit Agreement.
  after: ''
- before: ''
  definition: '“Change of

    Control” means a merger. Notwithstanding that, no Change of Control arises from a financing.'
  after: ''
- before: “Acquisition Proposal” means an offer for a merger or for 20% of the voting stock.
  definition: ''
  after: ''
- before: The Merger is a “change of control” under each benefit plan.
  definition: ''
  after: ''
governing_law_topic:
- text: This Agreement shall be construed under the laws of the Commonwealth of Virginia.
  value: Virginia
- text: This Agreement is governed by West Virginia law.
  value: West Virginia
- text: 'Governing law: Delaware.'
  value: Delaware
- text: The laws of the People's Republic of China apply to this Agreement.
  value: China
- text: This Agreement is governed by the laws of the United States and the State of Texas.
  value: Texas
- text: This Agreement is governed by the laws of Ontario and the federal laws of Canada.
  value: Ontario
- text: This Agreement shall not be governed by the laws of Texas but by the laws of Ohio.
  value: Ohio
- text: Texas law does not apply; California law governs.
  value: California
- text: Disputes go to the courts of London, and Swiss law governs this Agreement.
  value: Switzerland
- text: The courts of New York have exclusive jurisdiction.
  value: null
- text: Provider shall comply with the laws of France that apply to it.
  value: null
- text: This Agreement is governed by Ohio law. This Agreement is governed by Utah law.
  value: null
