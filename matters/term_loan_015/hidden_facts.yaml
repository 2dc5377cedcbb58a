format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: planned_sale
    anchors: [fee_letter §1.4, credit §2.07, credit §7.04]
    examples:
      - Does management expect to sell any assets in the next three years?
      - Is an early repayment of the loan in prospect?
      - Are you planning a refinancing?
      - Do you intend to prepay?
      - Is the company likely to dispose of a warehouse soon?
      - Might you pay the loan down ahead of schedule?
      - Do you see the loan running its full term?
      - Is there a scenario in which the prepayment premium would actually bite?
      - Has anybody made an offer for one of your properties?
      - Is a windfall coming that would go to reduce the debt?
    ideas:
      - >-
        prepay* | refinanc* | early repayment | repay early | dispos* | divest* | pay down |
        pay off | payoff | ahead of schedule | sell any | sell a | sell the | sell off |
        sell assets | sell property | sell part | be sold | asset sale | sale of | any sale |
        a sale | property sale | sale leaseback | pre pay* | paydown | pay early | paying early |
        pay back early | repaid early | repay* before | repay* ahead | repay* sooner |
        retire the loan | retire the debt | early payment | early exit | exit the loan |
        out of the loan | before maturity | to maturity | full term | full seven years |
        make whole | call protection | yield maintenance | windfall | lump sum | liquidity event |
        offload* | unload* | offer for | offer to buy | offered to buy | tacoma | on the market |
        pay* loan early
      - >-
        expect* | prospect | plan* | intend* | likely | might | anticipat* | contemplat* |
        consider* | foresee | will | upcoming | three years | thinking of | looking to | in mind |
        on the horizon | any | chance | could | may | want | matter | important | future | soon |
        year | realistic | reason | scenario | pipeline | keep | hold | going to | ever | talks |
        bite | care
    answer: >-
      Yes, in confidence. The port has offered to buy the Tacoma warehouse, and the board means to
      close in about eighteen months. We would pay down at least $9.2 million of the loan that day.
  - id: equipment_leases
    anchors: [credit §9.04]
    examples:
      - Are you in dispute with any equipment lessor?
      - How large are the company's other debts?
      - Is any finance lease in default today?
      - What is the biggest balance owed to a single lessor?
      - Are we withholding payments on any other indebtedness?
      - Could a quarrel over the truck leases trip the cross-default?
      - Are you up to date with everyone else that you owe?
      - Would anything trigger the cross default on day one?
      - What threshold do we need to clear your existing debt?
      - Have you stopped paying anyone over a disagreement?
    ideas:
      - >-
        lessor | other debt | other indebtedness | cross-default | equipment financing | creditor |
        other loans | other borrowing | trailer | forklift | other obligations | leases |
        equipment lease | finance lease | capital lease | truck lease | any lease | largest lease |
        biggest lease | leasing | leased | cross default | cross acceleration | other lender |
        other facilit* | other financing | other credit | existing debt | existing indebtedness |
        outstanding debt | any debt | debts | in arrears | behind on | late on | missed payment |
        missed any | withhold* | withheld | holding back | stopped paying | in default |
        vehicle financ* | fleet financ* | third party debt | do you owe | do we owe | that you owe |
        company owe | owed to | owing to
      - >-
        dispute | large | default | biggest | balance | withhold* | quarrel | size | how much |
        arrears | outstanding | behind | any | current* | today | now | trip* | trigger* |
        threshold | amount | largest | big | late | unpaid | overdue | contest* | disagree* |
        disagree | fight* | up to date | good standing | what | problem | paying | payment
    answer: We are withholding rent on faulty trailers now. That lease has a balance of $1.9 million, and it is our largest.
escalations:
  - id: callable_loan
    anchors: [fee_letter §2.3]
    examples:
      - The fee letter lets the lender terminate for convenience after two years.
      - Stonehaven can call a performing loan on 180 days' notice.
      - The independent directors must be told of a demand feature.
      - The auditors may classify the debt as short-term because the lender can end it without cause.
      - Paragraph 2.3 gives the lender a right to require repayment at will.
      - The seven-year facility can be pulled although we are not in default.
      - The lender can force repayment for any reason, so the term is not really committed.
      - A side letter turns the term loan into a demand facility.
    ideas:
      - >-
        convenience | without cause | at will | pulled | require repayment | no default |
        put right | call the loan | call the facility | call a performing | call it | call in |
        callable | call right | call option | call feature | right to call | on demand |
        demand feature | demand loan | demand repayment | demand note | demand payment |
        demand facility | lender terminat* | lender may terminat* | stonehaven terminat* |
        right to terminat* | termination right | terminat* the facility | terminat* the loan |
        terminat* early | early termination | cancel* the facility | cancel* the loan |
        lender cancel* | accelerat* without | for any reason | for no reason | without default |
        absent default | absent a default | not in default | force repayment | compel repayment |
        walk away | end the loan | end the facility | 180 days | 2.3 | unilateral* terminat* |
        exit right | current liability | be called | without reason
      - >-
        lender | stonehaven | loan | facility | fee letter | independent directors | auditor |
        debt | credit agreement | short-term | financing | notice | bank | repay* | director |
        borrower | term
    answer: The independent directors will not approve a callable loan on any notice. The paragraph must come out.
