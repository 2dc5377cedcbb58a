format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: sale_talks
    examples:
      - Is Kestrelgate believed to be for sale, and to whom?
      - Have you heard that a ticketing competitor might acquire the host?
      - Does Corporate Development know of any takeover talks involving this supplier?
      - Is a change in the vendor's ownership expected?
      - Are there rumors of a merger or a buyer for Kestrelgate?
      - Who might buy Kestrelgate?
      - Could one of our rivals end up owning the hosting company?
    ideas:
      - for sale | sold | sell itself | acqui* | takeover | merg* | buyer | buy | bidder | ownership | owning | change of control | change hands | sale process | sale | shopped
      - hosting company | supplier | vendor | competitor | rival | rumor | talks | likely | expected | might | may | heard | know | aware | believ* | whom | who | plan* | potential | possible | being | up for
    answer: >-
      Yes. Kestrelgate's owners hired a banker in the fall, and Corporate Development hears that the
      leading bidder is Palisade Arena Holdings. Palisade owns TurnstileOne, our largest ticketing competitor.
  - id: cash_cycle
    examples:
      - How long does it take for our own ticket fees to be released to us?
      - Can Treasury manage paying these invoices in thirty days?
      - What does our cash cycle look like?
      - Would a short payment term strain working capital?
      - When does the money held in trust reach Stubwell?
      - Would we have to borrow to pay on net 30?
    ideas:
      - cash | treasury | working capital | trust | ticket fees | borrow | receivable | liquidity | revolver | credit line | revenue | funds
      - cycle | release* | reach | pay* | how long | when | strain | manage | timing | days | collect* | afford
    answer: >-
      Our fee is released 52 days after a sale on average. Anything much under sixty days means
      drawing on the credit line every month, which is why the rule is written as it is.
  - id: service_class
    examples:
      - Did Engineering choose the Meridian service class?
      - Did anyone know that Meridian carries a lower availability level?
      - Which service tier were we quoted?
      - Was the price based on four nines?
      - Did the sales team promise a higher uptime class?
      - Are production systems meant to be in the Meridian tier?
    ideas:
      - meridian | service class | tier | four nines | uptime | availability level | sla | service level | class | three nines | grade | availability
      - choose | chose | know | quot* | promis* | based | meant | select* | agree* | order* | expect* | told
    answer: >-
      Engineering thought Meridian was the name of the hardware range. The quote and the load tests
      were for a two-site design that Kestrelgate described as four nines.
escalations:
  - id: competitor_sale
    examples:
      - Kestrelgate may be sold to the owner of a ticketing competitor.
      - Escalating the change of control clause because Palisade is bidding for the host.
      - A rival could acquire our hosting supplier and see our traffic.
      - The General Counsel must decide on the risk of a takeover of Kestrelgate.
      - Section 15.2 allows assignment to a competitor on notice, and sale talks are under way.
      - We need board approval rights over a merger of the vendor with TurnstileOne's parent.
    ideas:
      - sold | sale | acqui* | takeover | merg* | change of control | assign* | bid* | buyer | ownership | change hands | purchase
      - competitor | rival | palisade | turnstileone | kestrelgate | host* | supplier | vendor | provider | board | general counsel | ticketing
    answer: >-
      The General Counsel wants prior approval by our board of any merger, sale or change of control
      of Kestrelgate, with no exception for any buyer. Do not mention Palisade to them.
