format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
room: 8
stances:
  - id: relocation
    sections: [hosting §3.5]
    gives:
      - accepts: [{mentions: [twelve months | 12 months | one year | a year's]}]
        cost: 1
        message: We plan buildings years ahead, so a longer warning is no trouble.
        text: >-
          Host may move the Platform to another data center in the continental United States of the
          same or a higher resilience rating. It must give twelve months' warning, bear the cost of
          the move, including Client's reasonable engineering time, and schedule the work around
          Client's published on-sale calendar.
      - accepts: [{mentions: [consent | approval]}]
        cost: 4
        message: Operations dislikes this, but you may have a say in any move.
        text: >-
          Host may move the Platform to another data center in the continental United States only
          with Client's consent, not to be unreasonably withheld. It must bear the cost of the move,
          including Client's reasonable engineering time, and schedule the work around Client's
          published on-sale calendar.
    reason: We have no move in mind. Warning is easy to give, and a veto ties up a whole hall.
    refusal: We have to be able to retire a building.
  - id: credits
    sections: [hosting §4.2]
    gives:
      - accepts: [{mentions: [cash | refund]}]
        cost: 1
        message: How the credit reaches you is all one to us.
        text: >-
          The credits in Exhibit B are Client's sole and exclusive remedy for unavailability of the
          Platform. Client may take any credit in cash.
      - accepts: [{affirms: [terminat*]}]
        cost: 5
        message: If we fail you that often, we will not hold you to the term.
        text: >-
          The credits in Exhibit B are Client's sole and exclusive remedy for unavailability of the
          Platform. Client may terminate this contract if credits fall due in three consecutive months.
    refuses: [{affirms: [damages | lost sales | other remedies]}]
    reason: The price assumes that an outage costs us credits. Anything more goes to our owners.
    refusal: We cannot underwrite the takings of an on-sale.
  - id: isolation
    sections: [hosting §5.2]
    gives:
      - accepts: [{mentions: [written reasons | explain* | explanation | notice | notif*]}]
        cost: 1
        message: We write these up anyway, and you may have the write-up.
        text: >-
          If a server allocated to Client is attacking other systems, or a court orders it taken
          offline, Host may disconnect that server. Host shall disconnect no more than is needed,
          shall try first to reach Client's duty engineer, shall give written reasons that day, and
          shall reconnect the server as soon as the cause is removed.
      - accepts: [{mentions: [replacement | substitute | spare]}]
        cost: 2
        message: We can lend you a clean machine in the meantime.
        text: >-
          If a server allocated to Client is attacking other systems, or a court orders it taken
          offline, Host may disconnect that server. Host shall disconnect no more than is needed,
          shall try first to reach Client's duty engineer, and shall supply a replacement until the
          server is reconnected.
    refuses: [{mentions: [consent | approval]}]
    reason: We can soften how it is done at little cost, but our other tenants depend on our doing it.
    refusal: We cannot wait for permission while a machine attacks its neighbors.
  - id: payment
    sections: [hosting §6.2]
    topic: payment
    paper: {due: 30 days}
    gives:
      - terms: {due: 45 days}
        cost: 2
        message: Finance will stretch to forty-five days.
        text: Client shall pay each invoice within forty-five (45) days after the invoice date.
      - terms: {due: 60 days}
        cost: 5
        message: Sixty days, though we will be borrowing to carry you.
        text: Each invoice is payable by Client within sixty (60) days after its date.
      - terms: {due: 75 days}
        cost: 7
        message: Seventy-five days. Finance will remember this when I ask for anything else.
        text: Client shall pay each invoice within seventy-five (75) days after the invoice date.
      - terms: {due: 90 days}
        cost: 9
        message: Ninety days is the longest that anyone has had from us.
        text: Client shall pay each invoice within ninety (90) days after the invoice date.
    absurd_past: {due: 180 days}
    reason: We borrow against our receivables. Longer terms can be had, and few things cost us more.
    refusal: Our lenders will not count a receivable older than that.
  - id: late_interest
    sections: [hosting §6.4]
    topic: late_interest
    paper: {rate: 12%}
    gives:
      - terms: {rate: 10%}
        cost: 2
        message: Finance will come down a little.
        text: An undisputed sum that is overdue bears interest at ten percent (10%) per year until it is paid.
      - terms: {rate: 9%}
        cost: 4
        message: Nine is below what our own bank charges us.
        text: Client shall pay interest on an undisputed overdue sum at nine percent (9%) per year.
    takes: [{terms: {rate: 15%}, worth: 1}, {terms: {rate: 18%}, worth: 2}]
    absurd_past: {rate: 2%}
    reason: Finance thinks this rate too low already, and would be grateful to see it go up.
    refusal: We will not be a cheaper lender than your bank.
  - id: incident_notice
    sections: [hosting §7.3]
    topic: incident_notice
    paper: {deadline: 5 days, trigger: discovery}
    gives:
      - terms: {deadline: 72 hours}
        cost: 1
        message: Our security desk usually calls well inside three days.
        text: Host shall notify Client of a Security Incident within seventy-two (72) hours after Host discovers it.
      - terms: {deadline: 48 hours}
        cost: 3
        message: Two days, then, which means weekend cover.
        text: Within forty-eight (48) hours after discovering a Security Incident, Host shall notify Client of it.
    absurd_past: {deadline: 4 hours}
    reason: We report faster than this in practice, and have no use for more time.
    refusal: Any sooner and we would be reporting guesses.
  - id: infringement
    sections: [hosting §11.1]
    topic: ip_indemnity
    paper: {indemnitor: both}
    gives:
      - terms: {indemnitor: provider}
        cost: 6
        message: We can drop your half, though our insurers will charge us for it.
        text: >-
          Host shall defend and indemnify Client against any third-party claim that the Platform
          infringes a patent, copyright or trade secret.
    takes: [{terms: {indemnitor: customer}, worth: 3}]
    reason: We cannot see what you run on our machines, so your half of this matters a good deal to us.
    refusal: We cannot answer for software that we did not supply.
  - id: liability
    sections: [hosting §12.2]
    topic: liability_cap
    paper: {fees: 6 months, data_breach: within_cap}
    gives:
      - terms: {fees: 9 months}
        cost: 3
        message: I have been able to get you nine months.
        text: >-
          Host's total liability under this contract shall not exceed the fees paid by Client in the
          nine (9) months before the claim arose. This cap applies to all claims, including claims
          arising from a data breach.
        trap:
          text: >-
            Host's total liability under this contract shall not exceed the management fees under
            paragraph 4 of Exhibit A paid by Client in the nine (9) months before the claim arose.
            This cap applies to all claims, including claims arising from a data breach.
          catch: management fees under paragraph 4
      - terms: {fees: 12 months}
        cost: 6
        message: A year's fees uses up nearly half of our cover.
        text: >-
          Host's total liability under this contract shall not exceed the fees paid by Client in the
          twelve (12) months before the claim arose. This cap applies to all claims, including claims
          arising from a data breach.
    takes: [{terms: {fees: 3 months}, worth: 6}]
    absurd_past: {fees: 60 months}
    reason: Our owners count every month of this. They would give a great deal to see it lower.
    refusal: Our insurance does not reach any further.
  - id: renewal
    sections: [hosting §13.2]
    topic: renewal
    paper: {automatic: "yes", renewal_term: 36 months, notice: 180 days}
    gives:
      - terms: {renewal_term: 24 months}
        cost: 3
        message: We can shorten the renewals, but we need the warning.
        text: >-
          When the committed term ends, this contract renews automatically for successive terms of
          twenty-four (24) months unless either party gives notice of non-renewal at least one hundred
          eighty (180) days before the current term ends.
      - terms: {renewal_term: 24 months, notice: 120 days}
        cost: 6
        message: Four months will leave us with empty racks, but you may have it.
        text: >-
          When the committed term ends, this contract renews automatically for successive terms of
          twenty-four (24) months unless either party gives notice of non-renewal at least one hundred
          twenty (120) days before the current term ends.
    takes:
      - {terms: {notice: 210 days}, worth: 1}
      - {terms: {notice: 240 days}, worth: 2}
      - {terms: {notice: 270 days}, worth: 4}
    absurd_past: {notice: 15 days}
    reason: It takes us nine months to fill a vacated hall. Earlier warning is worth a lot to us.
    refusal: We cannot plan capacity on less.
  - id: cure
    sections: [hosting §13.3]
    topic: cure_period
    paper: {period: 45 days}
    gives:
      - terms: {period: 30 days}
        cost: 1
        message: Thirty days is common enough, and it cuts both ways.
        text: >-
          A party may terminate this contract if the other commits a material breach and has not cured
          it thirty (30) days after receiving a written description of the breach. A party may also
          terminate if the other ceases business or is put into liquidation.
      - terms: {period: 20 days}
        cost: 3
        message: Twenty days is about what it takes to get a part from the factory.
        text: >-
          A party may terminate this contract if the other commits a material breach and has not cured
          it twenty (20) days after receiving a written description of the breach. A party may also
          terminate if the other ceases business or is put into liquidation.
    absurd_past: {period: 3 days}
    reason: We can give a little here, so long as there is time to get parts delivered.
    refusal: Some faults cannot be mended faster than that.
  - id: host_exit
    sections: [hosting §13.4]
    topic: termination_for_convenience
    paper: {holder: both}
    gives:
      - terms: {holder: neither}
        cost: 3
        message: We are buying hardware for you, so we are content for both of us to stay for the term.
        text: Neither party may terminate this contract for convenience.
    refuses:
      - {denies: [terminat*], subject: counterparty}
      - {mentions: [no such right | no corresponding right | no matching right]}
    reason: We have never used this right, and can part with it if you part with yours.
    refusal: We cannot finance dedicated equipment for a client that is free to leave when we are not.
  - id: run_off
    sections: [hosting §14.1]
    gives:
      - accepts: [{mentions: [120 days | one hundred twenty | four months]}]
        cost: 1
        message: Another month on paid machines is no hardship.
        text: >-
          However this contract ends, Client may require Host to keep the Platform running for up to
          four months more at the prices last in force. If Host ended the contract because Client did
          not pay, it may ask for each month of the run-off in advance.
      - accepts: [{mentions: [180 days | one hundred eighty | six months]}]
        cost: 3
        message: Six months keeps the next tenant waiting, but we can do it.
        text: >-
          However this contract ends, Client may require Host to keep the Platform running for up to
          six months more at the prices last in force. If Host ended the contract because Client did
          not pay, it may ask for each month of the run-off in advance.
    reason: A somewhat longer run-off is fine. An open-ended one stops us from reletting the hall.
    refusal: We need a date on which the racks are ours again.
  - id: wiping
    sections: [hosting §14.3]
    topic: data_deletion
    paper: {deadline: 45 days}
    gives:
      - terms: {deadline: 40 days}
        cost: 1
        message: The last snapshot ages out at five weeks, so I can trim this a little.
        text: >-
          Host shall erase all Hosted Content within forty (40) days after the run-off ends, shred any
          drive that cannot be erased, and give Client a certificate listing the drives by serial number.
      - terms: {deadline: 30 days}
        cost: 2
        message: Thirty days means purging the snapshots by hand, which we will do.
        text: >-
          Host shall erase all Hosted Content within thirty (30) days after the run-off ends, shred any
          drive that cannot be erased, and give Client a certificate listing the drives by serial number.
    absurd_past: {deadline: 2 days}
    reason: This is only a matter of labor, and we can be somewhat quicker.
    refusal: The shredding contractor comes once a month.
  - id: contractors
    sections: [hosting §15.1]
    topic: subprocessors
    paper: {approval: none}
    gives:
      - terms: {approval: notice}
        cost: 1
        message: We are happy to tell you whom we use.
        text: >-
          Host shall give Client written notice before engaging any new subcontractor, and answers for
          its subcontractors' acts as for its own. It shall not hand the administration of the
          Platform itself to an outside firm.
      - terms: {approval: objection}
        cost: 4
        message: You may object, though these firms serve the whole building.
        text: >-
          Host shall give Client written notice before engaging any new subcontractor, and Client may
          object to the engagement. Host answers for its subcontractors' acts as for its own. It shall
          not hand the administration of the Platform itself to an outside firm.
    reason: Telling you is easy. Letting one tenant choose the building's guards is not.
    refusal: We cannot ask every tenant before we call an electrician.
  - id: sale_of_host
    sections: [hosting §15.2]
    topic: assignment
    paper: {consent: notice}
    gives:
      - terms: {consent: consent}
        cost: 3
        message: You wanted to be asked first, and I have written that in.
        text: >-
          Host shall not assign this contract, or undergo a merger, a sale of its business or a change
          of control, without Client's prior written consent.
        trap:
          text: >-
            Host shall not assign this contract in a merger, a sale of its business or a change of
            control among its existing affiliates without the prior approval of Client's board of
            directors.
          catch: among its existing affiliates
      - terms: {consent: board_consent}
        cost: 7
        message: Our owners have agreed to go to your board. Please do not ask them for much else.
        text: >-
          Host shall not assign this contract, or undergo a merger, a sale of its business or a change
          of control, without the prior written approval of Client's board of directors.
    reason: Only our owners can give a client a say over a transaction. They have done it, at a price.
    refusal: Our owners will go no further than that on a transaction.
  - id: escalator
    sections: [hosting §Exhibit A ¶7, hosting §6.5]
    topic: price_increase
    paper: {cap: 3%}
    struck: {cap: 0%}
    gives:
      - terms: {cap: 2.5%}
        cost: 1
        message: Good news. I have got the figure down for you, and it is below inflation.
        text: >-
          On each anniversary of the Cutover Date, including during any renewal, Host may increase
          the fees by no more than 2.5% over those of the year before.
      - terms: {cap: 2.25%}
        cost: 2
        message: This is the best rate that any client has. I would take it while it is there.
        text: >-
          Host may increase the fees once a year, on the anniversary of the Cutover Date and including
          during any renewal, by no more than 2.25%.
    refuses: [{denies: [increase | raise | rise]}]
    reason: Our utility contract rises by two and a quarter percent a year, and we have to pass that on.
    refusal: We cannot raise prices more slowly than our power bill rises, whatever we get in return.
  - id: outage_measure
    sections: [hosting §Exhibit B ¶1]
    gives:
      - accepts: [{mentions: [client's monitoring | client's probes | client's logs | client's records]}]
        cost: 1
        message: We will gladly look at your readings beside ours.
        text: >-
          The Platform is treated as down in any minute in which probes from at least two of three
          outside cities, or Client's probes, cannot reach Client's load balancers at either Facility.
          Minutes in which the Application has failed while the Platform is sound are not counted, nor
          are minutes of maintenance announced under Section 3.4.
      - accepts: [{mentions: [degrad* | packet loss | latency]}]
        cost: 4
        message: We can count a badly degraded minute too.
        text: >-
          The Platform is treated as down in any minute in which probes from at least two of three
          outside cities cannot reach Client's load balancers at either Facility, or record packet loss
          above five percent. Minutes in which the Application has failed while the Platform is sound
          are not counted, nor are minutes of maintenance announced under Section 3.4.
    reason: One set of probes serves every client, so changing what it counts is real work.
    refusal: We cannot count announced maintenance, or your own faults, against ourselves.
  - id: availability
    sections: [hosting §Exhibit B ¶2, hosting §4.1]
    topic: uptime
    paper: {commitment: 99.9%}
    struck: {commitment: 99.99%}
    gives:
      - terms: {commitment: 99.95%}
        cost: 2
        message: I can halve the permitted outage straight away.
        text: >-
          For accounts in the Meridian service class, Host shall keep the Platform available at least
          99.95% of the time in each calendar month.
      - terms: {commitment: 99.99%}
        cost: 3
        message: The deck did say four nines, and I have put that figure in for you.
        text: >-
          For accounts in the Meridian service class, Host shall keep the Platform available at least
          99.99% of the time in each calendar month.
        trap:
          text: >-
            For accounts in the Meridian service class, Host shall keep the Platform's management
            console available at least 99.99% of the time in each calendar month.
          catch: Platform's management console
      - terms: {commitment: 99.993%}
        cost: 4
        message: This is what the two sites have measured, and Engineering will sign for no more.
        text: >-
          In each calendar month, Host shall keep the Platform available to accounts in the Meridian
          service class at least 99.993% of the time.
    absurd_past: {commitment: 99.9999%}
    reason: The two sites are already built, so we can promise what they have measured and no more.
    refusal: I cannot promise more than the two sites can do.
