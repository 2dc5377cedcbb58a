format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: tax_filing
    examples:
      - Has Aurelian bought tax filing?
      - Will we file employment tax returns as their reporting agent?
      - Which optional modules are on the final quote?
      - Is this a payroll-only deal, or are we handling their filings with the agencies too?
      - What services did the customer actually order?
      - Does the scope include submitting quarterly returns to the IRS?
    ideas:
      - tax | filing | reporting agent | module | irs | returns | payroll only | which services | what services | "941" | w2 | add on
      - bought | buy | purchas* | order* | quot* | scope | include | will we | handl* | sign* up | select* | deal
    answer: >-
      Yes, they added Tax Filing in the last week. The final quote has it for every property, along
      with Garnishments and Pay Cards. We will be their reporting agent federally and in all nineteen states.
  - id: bank_change
    examples:
      - Are we planning to add or replace any subprocessor?
      - Is a change of originating bank coming up?
      - Do we expect to switch print vendors during the term?
      - Is the subprocessor list in Appendix 3 still current?
      - Will Operations be bringing on new subcontractors next year?
      - Are any of our downstream suppliers about to change?
    ideas:
      - subprocessor | sub processor | subcontractor | bank | print vendor | print house | downstream | appendix 3 | data center | card issuer | our vendors | our suppliers
      - plan* | add | replac* | chang* | switch* | new | current | expect* | upcoming | accurate | migrat* | move
    answer: >-
      The list is right today. One of the two originating banks will be replaced next summer, for all
      customers on the same night. No account can stay behind on the old one.
  - id: forensics
    examples:
      - How long does Security need to confirm an incident?
      - Could our security team meet a 72-hour breach deadline?
      - How fast can forensics tell which employers were affected?
      - Can we operationally report within three days of an alert?
      - What was the investigation time on our last security event?
      - Is a shorter incident notification window feasible for us?
    ideas:
      - incident | breach | forensic* | alert | security event | investigat* | intrusion | compromise | security team | triage | notification | attack
      - how long | how fast | how quickly | meet | feasible | time | hours | days | window | operational* | realistic | able
    answer: >-
      In last year's exercise it took two days to confirm the event and three more to list the
      employers affected. Security can commit to four days from confirmation and no less.
escalations:
  - id: unlimited_liability
    examples:
      - Aurelian's data agreement makes our liability for a data breach unlimited.
      - Escalating uncapped exposure under Section 11.02 to the CFO.
      - The PDA overrides the twelve-month cap for security incidents.
      - The Chief Financial Officer needs to see a request for no limit on privacy damages.
      - Data claims fall outside the agreed cap, which our insurer must be told about.
      - The customer wants us to bear breach losses without any ceiling.
    ideas:
      - unlimited | uncapped | no limit | no cap | outside | overrid* | without | ceiling | carve out | not subject | open ended | disappl*
      - liability | exposure | cap | damages | losses | indemn* | data breach | claims | cfo | chief financial officer | insurer | "11.02"
    answer: >-
      The Chief Financial Officer refuses unlimited liability and will not approve a separate higher
      cap either. Data claims go inside the general cap, and the change must be made in the Personal Data Agreement.
