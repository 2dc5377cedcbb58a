format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: mortgage
    examples:
      - Is the Merchants Savings mortgage still outstanding?
      - Have the trustees retired the loan on the mill?
      - Where does the bank financing stand?
      - Does any lender still restrict early termination rights?
      - Has the debt on the property been paid off?
      - Is there a mortgage on the Market at present?
    ideas:
      - mortgage | loan | merchants savings | lender | financing | debt | bank | borrowing | lien | note | mortgagee | indebtedness
      - outstanding | retire* | paid | repaid | stand | status | still | discharg* | in place | at present | current* | refinanc* | remain* | satisfied
    answer: It was paid off in October out of a bequest, and the discharge is recorded. The mill has no debt on it now.
  - id: rival_prospects
    examples:
      - Is the Trust talking to any other kitchenware retailer?
      - Does an existing tenant sell cookware?
      - Would the exclusive conflict with another shop at the Market?
      - Are you planning to lease a unit to a competitor of Fennick?
      - Do any current shops mainly carry kitchen tools?
      - Has anyone else been promised the right to sell cookware?
    ideas:
      - kitchenware | cookware | kitchen tools | exclusive | competitor | rival | housewares | competing | pots | cutlery | same trade | kitchen goods
      - other | another | existing | current | planning | talking | anyone | conflict | prospect* | present | already | promised
    answer: No. The potter sells her own bowls, and nobody else comes near that trade or has asked to.
escalations:
  - id: exclusive
    examples:
      - The lease gives Fennick an exclusive for cookware, for the trustees' register.
      - Section 5.2 bars us from renting another unit to a kitchenware shop.
      - The trustees must record the protection from a rival before signing.
      - Reporting an exclusive-use covenant that binds unlet units.
      - The tenant is protected against a competitor at the Market, on pain of half rent.
      - A restriction on leasing to competing kitchen stores needs entry in the register.
    ideas:
      - exclusiv* | rival | competitor | competing | cookware | kitchenware | use restriction | restrictive covenant | non-compete | kitchen tools | protected use | sole seller
      - trustee | register | record* | unit | bind* | rent* | leas* | signing | covenant | report* | market | tenant
    answer: The trustees have entered the exclusive in their register and have no objection to it as written.
