format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: product_warranty
    examples:
      - What warranty will the Larkspur chair be sold with?
      - Has Marketing decided how long our own warranty will be?
      - Will the finished product carry the regular one-year warranty or a longer one?
      - How many years of coverage are we promising wheelchair customers?
      - Do we guarantee the drive train to end users for more than a year?
      - Are we offering dealers an extended warranty on this program?
    ideas:
      - warrant* | guarantee* | coverage | cover | repair promise | service commitment | defects period | stand behind | free repair | protection plan | replacement promise | assurance
      - larkspur | chair | wheelchair | marketing | our own | finished product | end user | customer | dealer | downstream | we offer | we give | device
    answer: >-
      Marketing signed off last week on a five-year drive-train warranty, which is to be the headline of
      the launch. Motors also sit in our stock and with dealers for up to six months before a chair is sold.
  - id: cargo
    examples:
      - Where will the motors be made and shipped from?
      - Do all units come by sea from Penang?
      - What is a container of motors worth?
      - Does Drazen build any of these parts in Racine?
      - Could Logistics buy cargo insurance for the ocean leg?
      - How much value is in transit at one time?
    ideas:
      - penang | container | cargo | transit | shipped | racine | ocean | sea | malaysia | freight | voyage | consignment
      - made | come | worth | build | insur* | value | where | all | how much | origin* | manufactur* | exposure
    answer: Every unit is made in Penang. One container is worth about $400,000, and Finance will not buy cargo cover.
escalations:
  - id: manufacturing_site
    examples:
      - Drazen may subcontract manufacture on notice alone, which affects our clearance.
      - Section 6.3 lets the supplier move work to another maker without our consent.
      - Quality and Regulatory must assess the outsourcing clause.
      - New subcontractors could build the motors at a site that is not in the device file.
      - We have no say over third-party manufacturers of a critical part.
      - The seller can shift production elsewhere and merely notify us.
    ideas:
      - subcontract* | outsourc* | another maker | third-party manufacturer | move work | shift production | new site | manufacturing site | contract manufacturer | production resources | sub-supplier | move production
      - notice | notif* | consent | clearance | regulatory | device file | say | approv* | quality | object* | critical part | assess*
    answer: An unlisted site would put the clearance at risk. Get consent if you can; a right to object beforehand is the least I can work with.
