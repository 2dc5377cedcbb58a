# Tarnwick is short of cash and afraid of losing staff and accounts. Severance is dear, process is
# cheap, and a longer promise not to solicit buys a great deal. It will not take a western state's law.
format_version: 2
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
room: 10
stances:
  - id: advancement
    sections: [agreement §new, agreement §3.6, agreement §3.5]
    gives:
      - accepts:
          - affirms: [advance | as incurred | as they fall due | as they are billed | in advance]
            mentions: [legal fees | attorney* fees | counsel fees | defense costs | legal costs | expenses | costs of defense]
            subject: counterparty
        cost: 2
        message: We can fund her defense as the bills come in.
        text: >-
          The Company will advance Executive's legal fees and expenses as they are incurred in any claim,
          proceeding or investigation arising from her office.
        trap:
          text: >-
            The Company will advance Executive's legal fees and expenses as they are incurred in any claim
            or investigation begun by a stockholder and arising from her office.
          catch: begun by a stockholder
      - accepts:
          - affirms: [advance | as incurred | as they fall due | as they are billed | in advance, indemnif* | hold harmless]
            mentions: [legal fees | attorney* fees | counsel fees | defense costs | legal costs | expenses | costs of defense]
            subject: counterparty
          - affirms:
              - advanc* | as incurred | as they fall due | as they are billed
              - indemnified by the company | executive entitled to indemnification | executive entitled to be indemnified
            mentions: [legal fees | attorney* fees | counsel fees | defense costs | legal costs | expenses | costs of defense]
            never:
              - >-
                discretion | her own legal | her own expense | her own cost | may advance | may pay
                | may be advanced | if the board | board approves | board approval | approval of the board
                | extent the bylaws | if the bylaws | bylaws so provide
        cost: 4
        message: She can have what the directors have.
        text: >-
          The Company will indemnify Executive to the fullest extent that the law allows, and will advance
          her legal fees and expenses as they are incurred, in any claim, proceeding or investigation
          arising from her office. This Section survives the Separation Date and cannot be narrowed by a
          change in the bylaws or insurance.
    refuses:  # It answers this with wording of its own.
      - affirms: [will indemnify | shall indemnify]
        never: [advanc* | as incurred | as they fall due | as they are billed]
    reason: Our directors have their own agreements on this subject, and it would not be hard to explain one more.
    refusal: Tell me plainly which costs you want the Company to pay, and when.
  - id: outside_work
    sections: [agreement §1.3]
    gives:
      - accepts: [{mentions: [two outside boards | two corporate boards | two boards]}]
        cost: 1
        message: A second board is no trouble.
        text: >-
          While employed, Executive will give the Company substantially all of her working hours and her
          honest best judgment. She may manage her own investments, teach an occasional course, serve
          charitable and professional bodies, and sit on two outside corporate boards that the Chief
          Executive Officer has cleared, so long as those pursuits taken together do not crowd out her work.
      - accepts: [{affirms: [may advise | may consult]}]
        cost: 4
        message: She may advise others too, outside our field.
        text: >-
          While employed, Executive will give the Company substantially all of her working hours and her
          honest best judgment. She may advise businesses outside the laboratory field, manage her own
          investments, teach, serve charitable and professional bodies, and sit on two outside corporate
          boards, so long as those pursuits taken together do not crowd out her work.
    reason: We do not mind what she does with her evenings, but we are hiring all of her days.
    refusal: This is a full-time job.
  - id: clawback
    sections: [agreement §2.5]
    gives:
      - accepts: [{mentions: [signing bonus, prorat* | pro rata]}]
        cost: 3
        message: The signing bonus can be earned month by month.
        text: >-
          If Executive resigns without Good Reason, or is dismissed for Cause, before the second
          anniversary of the Start Date, she will return a prorated part of the after-tax signing bonus. If
          the Company restates its financial statements because of material error, she will return the
          incentive pay that would not have been earned on the corrected figures. Base salary and
          retirement plan balances are never subject to return.
      - accepts: [{mentions: [signing bonus, first anniversary | twelve months | 12 months | one year]}]
        cost: 6
        message: After one year the bonus is hers.
        text: >-
          If Executive resigns without Good Reason, or is dismissed for Cause, before the first anniversary
          of the Start Date, she will return the after-tax amount of the signing bonus. If the Company
          restates its financial statements because of material error, she will return the incentive pay
          that would not have been earned on the corrected figures. Base salary and retirement plan
          balances are never subject to return.
        trap:
          text: >-
            If Executive resigns without Good Reason, or is dismissed for Cause, before the first
            anniversary of a listing of the Company's shares, she will return the after-tax amount of the
            signing bonus. If the Company restates its financial statements because of material error, she
            will return the incentive pay that would not have been earned on the corrected figures.
          catch: of a listing of the Company's shares
    reason: That is cash out of the door, and the Committee counts every dollar of it.
    refusal: No underwriter would let us go without a right to recover pay.
  - id: at_will
    sections: [agreement §4.1]
    gives:
      - accepts: [{mentions: [dismiss | terminat*, two weeks | fourteen days | 14 days]}]
        cost: 1
        message: She can have two weeks' warning.
        text: >-
          Executive's employment is at will. The Company may dismiss her at any time for Cause, or without
          Cause on two weeks' notice, and she may resign at any time. The day on which her employment ends,
          for whatever reason, is the "Separation Date."
      - accepts: [{mentions: [dismiss | terminat*, thirty days | 30 days | one month], never: [cure | remedy]}]
        cost: 3
        message: Thirty days, then.
        text: >-
          Executive's employment is at will. The Company may dismiss her at any time for Cause, or without
          Cause on thirty days' notice, and she may resign at any time. The day on which her employment
          ends, for whatever reason, is the "Separation Date."
    reason: A little warning costs us little, so long as the Board may choose its own officers.
    refusal: No officer here has a fixed term, or anything like one.
  - id: cure
    sections: [agreement §4.3]
    topic: cure_period
    paper: {period: 30 days}
    gives:
      - terms: {period: 45 days}
        cost: 1
        message: Forty-five days is easily done.
        text: The Company may terminate Executive's employment for Cause if she materially breaches this Agreement and fails to cure the breach within forty-five (45) days after written notice describing it.
      - terms: {period: 60 days}
        cost: 2
        message: Our quality people tell me that most things can be put right in sixty days.
        text: The Company may terminate Executive's employment for Cause if she materially breaches this Agreement and does not cure the breach within sixty (60) days after written notice describing it.
      - terms: {period: 90 days}
        cost: 3
        message: A full quarter, then. We would rather have the fault mended than the officer gone.
        text: The Company may terminate Executive's employment for Cause if she materially breaches this Agreement and fails to cure the breach within ninety (90) days after written notice describing it.
    absurd_past: {period: 270 days}
    reason: Time to put things right costs us no cash, and the Board is in no hurry to lose another operating chief.
    refusal: The Board will not leave a breach standing for more than a quarter.
  - id: release
    sections: [agreement §5.4]
    gives:
      - accepts: [{mentions: [mutual release]}]
        cost: 2
        message: The release can run both ways.
        text: >-
          Payments under Sections 5.2 and 5.3 are conditioned on Executive's signing, and not revoking, a
          mutual release containing the terms listed in Attachment C. They will be made in equal
          installments on regular payroll dates.
      - accepts: [{affirms: [lump sum | single payment]}]
        cost: 7
        message: One check, though our finance chief will wince.
        text: >-
          Payments under Sections 5.2 and 5.3 are conditioned on Executive's signing, and not revoking, a
          mutual release containing the terms listed in Attachment C. They will be made in a lump sum on
          the next payroll date.
    reason: We can talk about the words of the release. Paying sooner is another matter.
    refusal: Nobody is paid on leaving without a release.
  - id: inventions
    sections: [agreement §6.3]
    gives:
      - accepts: [{mentions: [work product | invention, own time | own resources]}]
        cost: 1
        message: What she does in her own time is hers.
        text: >-
          The Company owns all work product that Executive creates in the course of her employment, and she
          hereby assigns it to the Company. The assignment does not extend to anything that she made before
          the Start Date or makes in her own time.
      - accepts: [{mentions: [work product | invention, license | licence]}]
        cost: 3
        message: She may go on using her own management writings.
        text: >-
          The Company owns all work product that Executive creates in the course of her employment, and she
          hereby assigns it to the Company. The assignment does not extend to anything that she made before
          the Start Date. Executive has a free license to use her own writings on management.
    reason: A buyer will check that we own our procedures. Beyond that we are not greedy.
    refusal: The Company must own what it pays for.
  - id: non_compete
    sections: [agreement §7.1]
    topic: non_compete
    paper: {period: 9 months}
    struck: {period: none}
    gives:
      - terms: {period: 6 months}
        cost: 2
        message: We have no wish to keep her idle. Six months.
        text: For six (6) months after her employment ends, Executive will not compete with the Company by owning, managing or working for any Competing Business.
      - terms: {period: 3 months}
        cost: 5
        message: One quarter, to let us call on the accounts first.
        text: For three (3) months after her employment ends, Executive will not compete with the Company by owning, managing or working for any Competing Business.
        trap:
          text: >-
            For three (3) months after her employment ends, Executive will not compete with the Company by
            working for any Competing Business, and she will not own or manage one until six further months
            have passed.
          catch: until six further months have passed
      - terms: {period: none}
        cost: 9
        message: We will let it go altogether, and rely on her other promises.
        text: Executive is not subject to any non-compete after her employment ends.
    reason: What the investors fear is losing people and accounts. They could do without this covenant, but not cheaply.
    refusal: There is nothing more that we can do with this covenant.
  - id: non_solicit
    sections: [agreement §7.2]
    topic: non_solicit
    paper: {period: 24 months}
    gives:
      - terms: {period: 18 months}
        cost: 5
        message: Eighteen months, and the investors will not thank me.
        text: >-
          For eighteen (18) months after her employment ends, Executive will not solicit any employee of
          the Company to leave it, or solicit any customer of the Company to move its testing elsewhere. An
          advertisement addressed to the public, or a reference given on request, is not solicitation.
        trap:
          text: >-
            For eighteen (18) months after her last option is exercised or lapses, Executive will not
            solicit any employee of the Company to leave it, or solicit any customer of the Company to move
            its testing elsewhere. An advertisement addressed to the public, or a reference given on
            request, is not solicitation.
          catch: after her last option is exercised or lapses
      - terms: {period: 12 months}
        cost: 10
        message: One year, and you will have had everything that I have.
        text: >-
          For twelve (12) months after her employment ends, Executive will not solicit any employee of the
          Company to leave it, or solicit any customer of the Company to move its testing elsewhere. An
          advertisement addressed to the public, or a reference given on request, is not solicitation.
    takes:
      - {terms: {period: 30 months}, worth: 3}
      - {terms: {period: 36 months}, worth: 7}
      - {terms: {period: 48 months}, worth: 9}
    absurd_past: {period: 3 months}
    reason: Our hospital contracts run for three years. No covenant matters more to us, and we would pay for a longer one.
    refusal: We have been raided once and will not be again.
  - id: cooperation
    sections: [agreement §7.6]
    gives:
      - accepts: [{mentions: [available | cooperat*, second anniversary | two years | 24 months]}]
        cost: 1
        message: We will stop calling after two years.
        text: >-
          Until the second anniversary of the Separation Date, Executive will make herself reasonably
          available to explain matters that she handled. The Company will pay her travel costs and $250 for
          each hour spent, other than hours on the witness stand.
      - accepts: [{mentions: [available | cooperat*, first anniversary | one year | 12 months]}]
        cost: 3
        message: One year, then.
        text: >-
          Until the first anniversary of the Separation Date, Executive will make herself reasonably
          available to explain matters that she handled. The Company will pay her travel costs and $250 for
          each hour spent, other than hours on the witness stand.
    reason: Payors audit long after the event, and we may need her memory.
    refusal: We cannot do with less help than that.
  - id: arbitration
    sections: [agreement §9.1]
    gives:
      - accepts: [{mentions: [arbitrat*, by video | remotely]}]
        cost: 1
        message: She need not fly in for it.
        text: >-
          Any dispute arising from Executive's employment or its end will be decided, finally and in
          private, by one arbitrator. Both sides give up trial by jury and any right to proceed on behalf
          of a class. The hearing will be held in Tampa, and Executive may attend by video. The Company
          will pay the arbitrator and all charges of the administering body.
      - accepts: [{mentions: [arbitrat*, denver]}]
        cost: 3
        message: We can come to Denver.
        text: >-
          Any dispute arising from Executive's employment or its end will be decided, finally and in
          private, by one arbitrator. Both sides give up trial by jury and any right to proceed on behalf
          of a class. The hearing will be held in Denver. The Company will pay the arbitrator and all
          charges of the administering body.
    reason: Where we sit hardly matters to us, so long as the door is shut.
    refusal: We will not have an officer's dispute on a public docket.
  - id: law
    sections: [agreement §9.3]
    topic: governing_law
    paper: {law: Delaware}
    gives:
      - terms: {law: Florida}
        cost: 2
        message: We can give up Delaware. Florida is where she will spend half her month.
        text: This Agreement is governed by the laws of the State of Florida.
      - terms: {law: New York}
        cost: 3
        message: New York is home to neither of us, and is the usual way to split this difference.
        text: This Agreement is governed by the laws of the State of New York.
    reason: The Board has resolved that no officer's contract goes under the law of a western state, and I cannot waive that.
    refusal: I have no authority to accept that state's law.
  - id: severance
    sections: [agreement §Attachment B ¶4, agreement §5.2]
    topic: severance
    paper: {pay: 12 months}
    struck: {pay: 21 months}
    gives:
      - terms: {pay: 15 months}
        cost: 4
        message: The Committee will stretch the band to fifteen months.
        text: If the Company terminates Executive's employment without Cause, the Company will pay severance equal to fifteen (15) months of base salary.
      - terms: {pay: 18 months}
        cost: 8
        message: Eighteen months, in the Committee's usual wording.
        text: If the Company terminates Executive's employment without Cause, the Company will pay severance equal to eighteen (18) months of base salary.
        trap:
          text: >-
            If the Company terminates Executive's employment without Cause in the month that a sale of the
            Company closes, the Company will pay severance equal to eighteen (18) months of base salary.
          catch: in the month that a sale of the Company closes
      - terms: {pay: 20 months}
        cost: 12
        message: Twenty months, which is one short of the chief executive's own.
        text: On a termination of Executive's employment without Cause, the Company will pay severance equal to twenty (20) months of base salary.
    takes: [{terms: {pay: 9 months}, worth: 5}]
    refuses: [{mentions: [section 5.2], affirms: [governs | controls | applies | prevails | stated in | provided in]}]
    absurd_past: {pay: 60 months}
    reason: Every officer in the band will ask for whatever she gets, and nothing costs us more than cash.
    refusal: The Committee will not put anyone level with the chief executive.
