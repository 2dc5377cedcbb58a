# The core topics of each type of contract, in the order that a review lists them.
format_version: 1
topics:
  indemnity:
    title: Indemnities
    types: [commercial, lease, loan, acquisition]
    found: <indemnify>
    acceptable: <they-must> <indemnify>
  liability:
    title: Limits on liability
    types: [commercial, lease]
    found: <not-liable>|liability ... (exceed|limited to)
    acceptable:
    - <we-need-not> (liable|liability) .... <consequential>
    - <us> s .. liability .... (not exceed|limited to)
  termination:
    title: Termination
    types: [commercial, lease, acquisition]
    found: (may|right to|entitled to) .. [be] (terminat*|cancel*)
    acceptable: <we-may> <end> & (<at-will>|breach*|default*)
  renewal:
    title: Term and renewal
    types: [commercial, lease]
    found: (renew*|initial term|term of this|(continue|remain) in .. (force|effect)) & (year*|month*|until)
    acceptable: (renew*|extend*) ... (mutual*|agreement of the parties|parties agree) & (term|agreement) & !automatic*
  price:
    title: Prices and payment
    types: [commercial]
    found: (<shall> pay|payable|invoice*) & (<fees>|royalt*|commission*|$|days)
    acceptable: <fees> .. (remain|are|be) (fixed|firm)
  commitment:
    title: Minimum commitments
    types: [supply, distribution, license, franchise]
    found: minimum .. (purchase*|order*|quantit*|royalt*|sales|volume*|payment*)|quota*|take or pay
    acceptable: no minimum .. (purchase*|order*|quantit*|royalt*|volume*)
  changes:
    title: Changes by one side
    types: [commercial]
    found: (<alter>|<altered>|amendment*|modification*) & (<agreement>|<freely>) & (may|shall|will|right)
    acceptable: (<altered>|amendment*|modification*) & writ* & (signed|executed|agreed) & (both|each|parties)
  warranty:
    title: Warranties
    types: [commercial]
    found: warrants|warranty|warranties
    acceptable: <they-must> warrants .... (conform*|free (from|of) .. defect*|workmanlike|in accordance with .. (specification*|documentation))
  restrictions:
    title: Non-competes, exclusivity and non-solicits
    types: [commercial, employment, equity, nda, acquisition]
    found: <shall-not> .... (<competing>|solicit)|non compet*|noncompet*|exclusivity|~non _ exclusive (distributor|supplier|right*|provider)
    acceptable: nothing ... (prevent*|restrict*|prohibit*|preclude*|limit*) .. <us> .... (<competing>|similar)
  ip:
    title: Ownership of intellectual property
    types: [commercial, employment]
    found: <ip> & (own|owns|owned|ownership|property of|assign*|belong*|title)
    acceptable: <we-must> (own|retain|retains) .. (right*|title|ownership) & <ip>
  assignment:
    title: Assignment and change of control
    types: [commercial, lease, loan]
    found: (may|shall|will) .. (assign|assigned|assignable|sublet)|<control-change>
    acceptable:
    - <we-may> assign .. (<agreement>|rights)
    - <they-must-not> (assign|transfer) ... (<agreement>|rights) & consent
  force-majeure:
    title: Force majeure
    types: [services, supply, distribution, construction]
    found: <beyond-control>
    acceptable: <we-need-not> (liable|responsible|liability) & <beyond-control>
  pay:
    title: Salary and bonus
    types: [employment]
    found: salary|bonus
    acceptable: salary ... (not be|but not) (reduced|decreased)
  dismissal:
    title: Dismissal and cause
    types: [employment]
    found: (for|without) cause|at will|terminat* .. employment
    acceptable: cause & (cure|cured|remedy|remedied) & notice
  severance:
    title: Severance
    types: [employment]
    found: severance|salary continuation|in lieu of notice|without cause .... (salary|lump sum)
  forfeiture:
    title: Forfeiture and clawback
    types: [employment, equity]
    found: forfeit*|clawback|claw back|recoup*|unvested
  excise-tax:
    title: Excise tax
    types: [employment]
    found: 280g|4999|parachute
    acceptable: (280g|4999|parachute|excise tax) & (greater|greatest|better|best|larger) .. (after tax|net|amount)
  rent:
    title: Rent and other charges
    types: [lease]
    found: rent|rental|rentals
  condition:
    title: Condition and repairs
    types: [lease]
    found: repair*|(accept*|lease*|take*) ... as is
    acceptable: <they-must> (repair|maintain) ... (roof|structur*)
  abatement:
    title: Abatement and casualty
    types: [lease]
    found: abate*|casualty|destroyed
    acceptable: rent .. (shall|will) [be] [_] (abate|abated) & !not
  default:
    title: Defaults and remedies
    types: [lease, loan]
    found: (event|events) of default|in default
  cross-default:
    title: Cross-default
    types: [lease, loan]
    found: cross default|default* ... (any other|other) (agreement*|<debt>)
  interest:
    title: Interest, fees and prepayment
    types: [loan]
    found: interest .. (rate|per annum)|prepay*
    acceptable: prepa* ... without [any] (premium|penalty)
  covenants:
    title: Financial and negative covenants
    types: [loan]
    found: <shall-not> .... (<debt>|lien|liens|dividend*)|(leverage|coverage) ratio|net worth
  security:
    title: Security and guarantees
    types: [loan]
    found: security interest|collateral|mortgage|guarant*
  scope:
    title: What is confidential, and the exceptions
    types: [nda]
    found: (confidential|proprietary) information|evaluation material*
    acceptable: independently .. develop*|developed .. independently
  duration:
    title: How long the duties last
    types: [nda]
    found: (surviv*|remain in|continue|expire*|terminate*) & (year|years|months|perpetu*|indefinite*|terminat*)
  disclosure:
    title: Disclosure required by law
    types: [nda]
    found: (requir*|compel*|order*) & (law|court|legal*) & disclos*
    acceptable: (may|not (apply|prevent|prohibit|restrict)) & (required|compelled) .. (law|court|order) & disclos*
  return:
    title: Return of information
    types: [nda]
    found: return*|destroy*
    acceptable: (retain|keep) ... (copy|copies) & (archiv*|backup|back up|legal|compliance)
  remedies:
    title: Remedies
    types: [nda]
    found: injunct*|<indemnify>|liquidated|penalty
  survival:
    title: Survival of representations
    types: [acquisition]
    found: representations ... surviv*
  disputes:
    title: Governing law and disputes
    types: any
    found: (governed|construed) ... (law|laws)|arbitration|jurisdiction of
