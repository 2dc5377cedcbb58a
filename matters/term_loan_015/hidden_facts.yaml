format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: planned_sale
    examples:
      - Does management expect to sell any assets in the next three years?
      - Is an early repayment of the loan in prospect?
      - Are you planning a refinancing?
      - Do you intend to prepay?
      - Is the company likely to dispose of a warehouse soon?
      - Might you pay the loan down ahead of schedule?
    ideas:
      - sell | sale | prepay* | refinanc* | early repayment | repay early | dispos* | divest* | pay down | pay off | payoff | ahead of schedule
      - expect* | prospect | plan* | intend* | likely | might | anticipat* | contemplat* | consider* | foresee | will | upcoming | three years | thinking of | looking to | in mind | on the horizon
    answer: >-
      Yes, in confidence. The port has offered to buy the Tacoma warehouse, and the board means to
      close in about eighteen months. We would pay down at least $9.2 million of the loan that day.
  - id: equipment_leases
    examples:
      - Are you in dispute with any equipment lessor?
      - How large are the company's other debts?
      - Is any finance lease in default today?
      - What is the biggest balance owed to a single lessor?
      - Are we withholding payments on any other indebtedness?
      - Could a quarrel over the truck leases trip the cross-default?
    ideas:
      - lessor | lease | other debt | other indebtedness | cross-default | equipment financing | creditor | other loans | other borrowing | trailer | forklift | other obligations
      - dispute | large | default | biggest | balance | withhold* | quarrel | size | how much | arrears | outstanding | behind
    answer: We are withholding rent on faulty trailers now. That lease has a balance of $1.9 million, and it is our largest.
escalations:
  - id: callable_loan
    examples:
      - The fee letter lets the lender terminate for convenience after two years.
      - Stonehaven can call a performing loan on 180 days' notice.
      - The independent directors must be told of a demand feature.
      - The auditors may classify the debt as short-term because the lender can end it without cause.
      - Paragraph 2.3 gives the lender a right to require repayment at will.
      - The seven-year facility can be pulled although we are not in default.
    ideas:
      - convenience | call* | demand | without cause | at will | pulled | terminat* | require repayment | no default | put right | cancel* | accelerat*
      - lender | stonehaven | loan | facility | fee letter | independent directors | auditor | debt | credit agreement | short-term | financing | notice
    answer: The independent directors will not approve a callable loan on any notice. The paragraph must come out.
