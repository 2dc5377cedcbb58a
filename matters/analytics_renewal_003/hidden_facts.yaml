format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: member_data
    examples:
      - Do the files sent to Quillmetric include anything that identifies members or shoppers?
      - Are loyalty histories or member numbers in the nightly feed?
      - Does the vendor receive any personal information?
      - What data actually goes into the tool today?
      - Could an individual customer be identified from what we upload?
      - Has the sales export changed to include names or other PII?
    ideas:
      - member | shopper | loyalty | personal | pii | individual | names | identif* | what data | customer information | cardholder | consumer
      - file | feed | data | information | send | sent | receive | upload* | export | load* | include | contain | go to | goes to | share | transmit* | get | see
    answer: >-
      No. Tobiah checked last night's files. They hold item totals by store and hour, with no names,
      member numbers, baskets or card details. The membership system is not connected and we have no plan to connect it.
  - id: dependence
    examples:
      - What would the stores do if the product were unavailable for a day?
      - Can managers still order stock when Quillmetric is down?
      - Do the tills depend on this system?
      - Is the tool critical to trading, or is there a manual workaround?
      - How badly would an outage hurt store operations?
      - Could the stores ring up sales without it?
    ideas:
      - unavailable | down | outage | downtime | offline | depend* | critical | without it | workaround | rely | essential | stopped working
      - store | order* | stock | till | trade | trading | sales | operat* | manager | manual* | checkout | business
    answer: >-
      They would carry on. Orders are placed on the wholesalers' own sites and the tills are separate.
      When it was down for a day last winter, managers ordered from the previous week's printout.
escalations:
  - id: board_secretary
    examples:
      - Member information may go to the vendor, so the board secretary should see this.
      - Escalating to the board in case shopper data is loaded.
      - Does the board need to approve the Quillmetric renewal?
      - Referring the subscription to the board secretary for signing authority.
      - A director objects to the liability section, and the board may want to decide.
      - The yearly cost may need approval above the Finance Director.
    ideas:
      - board | secretary | director | committee | approv* | authority | sign off | signing | governance | refer* | decide | decision
      - member | shopper | renewal | subscription | quillmetric | cost | fee | liability | contract | data | vendor | information
    answer: >-
      The board secretary says that a compliant subscription under $200,000 a year, with no member
      information in it, is for the Finance Director to sign and need not come to the board.
