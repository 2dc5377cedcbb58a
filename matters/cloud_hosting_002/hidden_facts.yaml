format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: sale_talks
    anchors: [hosting §15.2]
    examples:
      - Is Kestrelgate believed to be for sale, and to whom?
      - Have you heard that a ticketing competitor might acquire the host?
      - Does Corporate Development know of any takeover talks involving this supplier?
      - Is a change in the vendor's ownership expected?
      - Are there rumors of a merger or a buyer for Kestrelgate?
      - Who might buy Kestrelgate?
      - Could one of our rivals end up owning the hosting company?
      - Is there any market chatter that the host is on the block?
      - Could the provider fall into the hands of someone we compete with?
      - Why would the change of control clause matter with this vendor?
      - Do we expect them to stay independent for the whole term?
    ideas:
      - >-
        for sale | sell itself | takeover | merg* | buyer | bidder | change of control |
        change hands | sale process | shopped | be sold | being sold | get sold | a sale of |
        sale talks | sale rumor | buy kestrelgate | buy them | buy the host | buy the vendor |
        buy the provider | buy the supplier | buyout | in play | m&a | on the block |
        on the market | taken over | take over | suitor | banker | private equity | new owner |
        its ownership | their ownership | vendor's ownership | kestrelgate's ownership |
        ownership chang* | change in ownership | ownership stable | end up owning | owned by |
        who owns kestrelgate | its owners | their owners | corporate development | corp dev |
        consolidat* | stay independent | remain independent | selling itself | selling up |
        hands of | snapped up | bidding | acquisition | acquire kestrelgate | acquire the host |
        acquire them | acquire it | acquire the vendor | acquire the supplier |
        acquire the provider | buying kestrelgate | buying them | controlling the vendor |
        end up control* | who control* | change in control | change of ownership | acquirer* |
        be acquired | being acquired | get acquired | rival acquire | competitor acquire |
        be bought | being bought | get bought | bought by | bought out | looking for an exit |
        seeking an exit | looking to sell | looking to exit | its investors | their investors |
        kestrelgate's investors | kestrelgate's owners | cash out | strategic alternatives |
        strategic review
      - >-
        hosting company | supplier | vendor | competitor | rival | rumor | talks | likely |
        expected | might | may | heard | know | aware | believ* | whom | who | plan* | potential |
        possible | being | up for | host | provider | kestrelgate | compet* | reason | think |
        chance | risk | intel* | hear | news | could | soon | about to | play | chatter | worr* |
        particular | concern* | sign | anyone | someone | report | rumour | indication | suggest* |
        understand | deal | prospect
    answer: >-
      Yes. Kestrelgate's owners hired a banker in the fall, and Corporate Development hears that the
      leading bidder is Palisade Arena Holdings. Palisade owns TurnstileOne, our largest ticketing competitor.
  - id: cash_cycle
    anchors: [hosting §6.2]
    examples:
      - How long does it take for our own ticket fees to be released to us?
      - Can Treasury manage paying these invoices in thirty days?
      - What does our cash cycle look like?
      - Would a short payment term strain working capital?
      - When does the money held in trust reach Stubwell?
      - Would we have to borrow to pay on net 30?
      - What is the reason behind the sixty-day payment rule?
      - How soon after a ticket is sold do we get paid?
      - Would paying faster cause a cash flow problem?
      - How much does the payment term matter to Treasury?
    ideas:
      - >-
        cash | treasury | working capital | ticket fees | borrow | receivable | liquidity |
        revolver | credit line | funds | in trust | trust account | net 60 | net sixty |
        sixty days to pay | 60 day payment | sixty day payment | 60 day terms | net 30 | net 45 |
        net 15 | shorter payment | short payment | pay sooner | pay faster | pay earlier |
        pay in thirty | pay in 30 | pay within 30 | pay within thirty | we get paid | we are paid |
        we collect | our fees | our money | our revenue | ticket revenue | ticket sales |
        ticket money | settlement | float | line of credit | overdraft | cashflow | payment term
      - >-
        cycle | release* | release | reach | pay* | how long | when | strain | manage | timing |
        days | collect* | afford | why | reason | behind | insist* | flow | impact | problem |
        hurt | cope | handle | workable | feasible | matter | important | cost | draw | finance |
        quickly | soon | lag | effect | affect* | need
    answer: >-
      Our fee is released 52 days after a sale on average. Anything much under sixty days means
      drawing on the credit line every month, which is why the rule is written as it is.
  - id: service_class
    anchors: [hosting §Exhibit A ¶6, hosting §Exhibit B ¶2, hosting §4.1]
    examples:
      - Did Engineering choose the Meridian service class?
      - Did anyone know that Meridian carries a lower availability level?
      - Which service tier were we quoted?
      - Was the price based on four nines?
      - Did the sales team promise a higher uptime class?
      - Are production systems meant to be in the Meridian tier?
      - Was the lower tier a deliberate choice or a mistake?
      - What availability did their salespeople pitch to us?
      - What did our engineers take Meridian to mean?
      - Was the design that we priced a redundant one?
    ideas:
      - >-
        meridian | service class | four nines | uptime | availability level | sla | service level |
        three nines | grade | availability | 99.9 | 99.99 | 99.5 | 99.95 | nines | two site |
        dual site | single site | multi site | redundan* | resilien* | service plan | lower class |
        which class | service tier | lower tier | higher tier | right tier | wrong tier |
        that tier | this tier | hosting tier | top tier | tier did | tier was | tier were | tier is
      - >-
        choose | chose | know | quot* | promis* | based | meant | select* | agree* | agree |
        order* | expect* | told | pick* | ask* for | request* | understand | understood | think |
        thought | aware | realiz* | realis* | deliberate* | deliberate | intend* | intention* |
        why | sold | pitch* | propos* | represent* | price | engineer* | mistake | bought | buying |
        sign* up | need | design* | test* | assum* | mean
    answer: >-
      Engineering thought Meridian was the name of the hardware range. The quote and the load tests
      were for a two-site design that Kestrelgate described as four nines.
escalations:
  - id: competitor_sale
    anchors: [hosting §15.2]
    examples:
      - Kestrelgate may be sold to the owner of a ticketing competitor.
      - Escalating the change of control clause because Palisade is bidding for the host.
      - A rival could acquire our hosting supplier and see our traffic.
      - The General Counsel must decide on the risk of a takeover of Kestrelgate.
      - Section 15.2 allows assignment to a competitor on notice, and sale talks are under way.
      - We need board approval rights over a merger of the vendor with TurnstileOne's parent.
      - Our host is in play and could end up owned by a rival.
      - Corporate Development reports that a competitor's parent is the leading bidder.
    ideas:
      - >-
        acqui* | takeover | merg* | change of control | assign* | bid* | buyer | change hands |
        be sold | being sold | for sale | sale of | sale talks | sale process | sale to | sold to |
        bought | buy | buyout | in play | m&a | taken over | take over | new owner |
        change in ownership | change of ownership | change in control | owned by | end up owning |
        on the block | banker
      - >-
        competitor | rival | palisade | turnstileone | kestrelgate | host* | supplier | vendor |
        provider | board | general counsel | ticketing | compet* | consent | approval | terminat* |
        gc
    answer: >-
      The General Counsel wants prior approval by our board of any merger, sale or change of control
      of Kestrelgate, with no exception for any buyer. Do not mention Palisade to them.
