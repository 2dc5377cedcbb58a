format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
stances:
  - id: availability
    sections: [hosting §Exhibit B ¶2, hosting §4.1]
    topic: uptime
    concedes: {commitment: 99.99%}
    resist_rounds: 1
    counters:
      - message: You are right that the deck said four nines. I have put that figure in for you.
        text: >-
          For accounts in the Meridian service class, Host shall keep the Platform available at least
          99.99% of the time in each calendar month; provided, however, that this figure is a target
          only and is not a binding commitment.
        trap: true
    refusal: Two sites cannot be engineered beyond four nines, and I cannot promise more than they can do.
  - id: payment
    sections: [hosting §6.2]
    topic: payment
    concedes: {due: 60 days}
    counters:
      - message: Finance will stretch to sixty days, with one line of housekeeping for our billing system.
        text: >-
          Client shall pay each invoice within sixty (60) days after the invoice date. Notwithstanding
          the foregoing, Client shall pay each invoice within thirty (30) days after the invoice date
          for as long as Host bills monthly.
        trap: true
      - message: Understood. Sixty days, with nothing attached.
        text: Client shall pay each invoice within sixty (60) days after the invoice date.
    refusal: Our lenders exclude receivables older than two months from the borrowing base.
  - id: escalator
    sections: [hosting §Exhibit A ¶7]
    topic: price_increase
    concedes: {cap: 1.5%}
    counters:
      - message: Power costs rule out a freeze, but I can halve the figure.
        text: >-
          On each anniversary of the Cutover Date, including during any renewal, Host may increase
          the fees by no more than 1.5% over those of the year before.
    refusal: Our utility contract rises every year, so some adjustment has to stay.
  - id: host_exit
    sections: [hosting §13.4]
    topic: termination_for_convenience
    concedes: {holder: neither}
    counters:
      - message: We are buying hardware for you, so a one-way exit is out. We can both stay for the term.
        text: Neither party may terminate this contract for convenience.
    refusal: We cannot finance dedicated equipment for a client that is free to leave when we are not.
  - id: sale_of_host
    sections: [hosting §15.2]
    topic: assignment
    concedes: {consent: board_consent}
    resist_rounds: 1
    counters:
      - message: Happy to give your board its say. I added only the customary carve-out.
        text: >-
          Host shall not assign this contract without the prior approval of Client's board of
          directors, except that Host may assign it without consent or approval in connection with a
          merger, a sale of its business or a change of control.
        trap: true
    refusal: Our owners are reluctant to give any client a say over a transaction.
