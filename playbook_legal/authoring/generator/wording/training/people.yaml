# Invented companies, and what only a client knows.
format_version: 1
names: [Aldervane, Brackwell, Calderon, Dunmarrow, Elderby, Fennwick, Galloran, Harrowmere, Inglecroft, Jessamar, Kelderton,
  Larkhaven, Marlstone, Norbeck, Orrindale, Pellworth, Quillon, Ravensby, Selwick, Tarnbrook, Ulverne, Vantorra, Wexcombe,
  Yarrowby, Zellmark, Ashquill, Birchmoor, Corvane, Delmarch, Eskerly, Foxmere, Greyhollow, Halvard, Istrell, Junewood,
  Kirrowan, Lindmoor, Mossvale, Nettlecombe, Oakhurne, Pinnerton, Rushmoor, Stavely, Thornquist, Umberley, Verrick, Wyndmoor]
circumstances:
  bank_facility:
    condition: this deal has to be reported to our lender under the bank facility
    questions:
      - Does this deal have to be reported to your lender under the bank facility?
      - Is the contract caught by the loan covenants?
      - Will the bank need to be told about this deal?
    ideas:
      - lender | bank | loan | credit facility | credit agreement | debt covenant | financier | financing
      - report* | told | tell | disclos* | notif* | caught | subject | cover* | apply | applies | fall | inform* | under | trigger*
    holds: Yes. It is over the size at which the facility makes us report a contract to the lender.
    fails: No. Treasury has checked, and it is under the size at which the lender has to be told.
  planned_sale:
    condition: we plan to sell the business unit that will hold this contract
    questions:
      - Do you plan to sell the business unit that will hold this contract?
      - Is a divestiture of the division expected?
      - Is this part of the business up for sale?
    ideas:
      - sell | sold | for sale | sale of | a sale | divest* | disposal | spin off | carve out | buyer
      - unit | division | business | subsidiary | plan* | expect* | intend* | consider*
    holds: Yes. The board has decided to sell that unit next year, although this is not yet public.
    fails: No. A sale was looked at last year and dropped, and the unit is staying with us.
  earlier_dispute:
    condition: we have had a formal dispute with the other party in the past
    questions:
      - Have you had a formal dispute with $them in the past?
      - Is there any history of litigation or claims with the other party?
      - Did an earlier deal with $them end in a dispute?
    ideas:
      - dispute | litigat* | lawsuit | sued | arbitrat* | legal claim | claim against | legal action | fallen out | proceedings
      - past | earlier | previous* | prior | history | before | ever | had | former | formal
    holds: Yes. We took $them to arbitration over an earlier contract, and it settled before the hearing.
    fails: No. We have dealt with $them once before, and it ended without any complaint.
  public_contract:
    condition: this deal supports one of our government contracts
    questions:
      - Does this deal support one of your government contracts?
      - Will it be used for any public sector work?
      - Is a federal or state agency program relying on this arrangement?
    ideas:
      - government* | public sector | federal | state agency | public body | public authority | municipal
      - support* | use | used | work | rely* | relat* | connect* | part | serve | tied | involv* | link* | program | flow down | depend*
    holds: Yes. It is tied to a contract that we hold with a state agency.
    fails: No. It concerns only our commercial work, and no government contract depends on it.
  uninsured:
    condition: our insurer has excluded this deal from our cover
    questions:
      - Has your insurer excluded this deal from your cover?
      - Is this contract covered by your insurance?
      - Did the underwriters add an exclusion for this arrangement?
    ideas:
      - insur* | underwriter | uninsured
      - exclu* | cover* | coverage | carve* | apply | applies | extend* | declin* | refus* | outside
    holds: The insurer has excluded it. An endorsement at the last renewal took this deal out of our cover.
    fails: The insurer has not excluded it. Our broker confirmed last week that it is fully covered.
