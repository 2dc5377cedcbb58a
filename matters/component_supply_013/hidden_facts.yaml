format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: product_warranty
    anchors: [supply §7.1]
    examples:
      - What warranty will the Larkspur chair be sold with?
      - Has Marketing decided how long our own warranty will be?
      - Will the finished product carry the regular one-year warranty or a longer one?
      - How many years of coverage are we promising wheelchair customers?
      - Do we guarantee the drive train to end users for more than a year?
      - Are we offering dealers an extended warranty on this program?
      - How long will we be on the hook to the people who buy the chair?
      - Is there a gap between the motor warranty and what we advertise?
      - What guarantee is planned for the launch?
      - How long does the supplier's warranty have to run to match ours?
    ideas:
      - >-
        warrant* | guarantee* | guarantee | repair promise | service commitment | defects period |
        stand behind | free repair | protection plan | replacement promise | years of cover* |
        coverage period | warranty period | promis* customers | promis* buyers | promis* users |
        promis* dealers | commit* to customers | on the hook | free of charge | back to back |
        covered for | customers covered | users covered | chair covered | buyers covered
      - >-
        larkspur | chair | wheelchair | marketing | our own | finished product | end user | dealer |
        downstream | we offer | we give | our customer | to customers | your customer |
        our warranty | your warranty | you offer | you give | you provide | we provide |
        we promis* | we sell | we warrant | we guarantee | we advertis* | your own | our product |
        buyers | users | consumer | patient | launch | drive train | drivetrain | end product |
        new model | retail | we be offering | we be giving | back to back | match | gap |
        distributor | purchasers | own warranty | how long are | customers covered
    answer: >-
      Marketing signed off last week on a five-year drive-train warranty, which is to be the headline of
      the launch. Motors also sit in our stock and with dealers for up to six months before a chair is sold.
      It is unannounced, and Drazen must not hear of it.
  - id: cargo
    anchors: [supply §Annex B ¶2, supply §3.2]
    examples:
      - Where will the motors be made and shipped from?
      - Do all units come by sea from Penang?
      - What is a container of motors worth?
      - Does Drazen build any of these parts in Racine?
      - Could Logistics buy cargo insurance for the ocean leg?
      - How much value is in transit at one time?
      - What would we lose if a shipment went down on the way?
      - Are we insured for goods on the water?
      - Do the parts travel from overseas or from a domestic plant?
      - Where is the factory that will fill our orders?
    ideas:
      - >-
        penang | container | cargo | transit | shipped | racine | ocean | sea | malaysia | freight |
        voyage | consignment | factory | factories | country | overseas | abroad | offshore | asia |
        import*  from | imported | domestic* | shipment | shipping | ship from | marine | vessel |
        boat | port | on the water | en route | risk of loss | incoterm | ex works | exw | fob |
        fca | motors made | motors built | motors manufactured | parts made | units made |
        goods made | make the motors | build the motors | manufacture the motors | come from |
        coming from | transport* | drazen's plant | their plant | supplier's plant | plant makes |
        plant builds | motors travel | goods travel | parts travel
      - >-
        made | come | worth | build | insur* | value | where | how much | origin* | manufactur* |
        exposure | which | located | cover* | policy | lost | lose | loss | damag* | sink | sank |
        sunk | route | how far | from | built | produc* | risk | typical | size | dollar | air |
        motor | goods
    answer: Every unit is made in Penang. One container is worth about $400,000, and Finance will not buy cargo cover.
escalations:
  - id: manufacturing_site
    anchors: [supply §6.3]
    examples:
      - Drazen may subcontract manufacture on notice alone, which affects our clearance.
      - Section 6.3 lets the supplier move work to another maker without our consent.
      - Quality and Regulatory must assess the outsourcing clause.
      - New subcontractors could build the motors at a site that is not in the device file.
      - We have no say over third-party manufacturers of a critical part.
      - The seller can shift production elsewhere and merely notify us.
      - Drazen could farm out the motors to another plant without asking us.
      - A change of manufacturing location may need an FDA filing.
    ideas:
      - >-
        subcontract* | outsourc* | another maker | third-party manufacturer | move work |
        shift production | new site | manufacturing site | contract manufacturer |
        production resources | sub-supplier | move production | sub contract* | subsupplier |
        another factory | another plant | another facility | another site | different site |
        different factory | different plant | different facility | other manufacturer |
        another manufacturer | site change | change of site | change site | relocat* production |
        relocat* manufactur* | transfer* production | transfer* manufactur* | move manufactur* |
        shift manufactur* | delegat* | farm out | manufacturing location | place of manufacture |
        production site | unlisted site | 6.3 | third parties to make | where the motors are made |
        change control | made by | built by | manufactured by | made elsewhere | built elsewhere |
        who makes | someone else make | different maker | different manufacturer
      - >-
        notice | notif* | consent | clearance | regulatory | device file | say | approv* | quality |
        object* | critical part | assess* | fda | 510 | qa | supplier | drazen | veto | control |
        motor | device | risk | inform*
    answer: An unlisted site would put the clearance at risk. Get consent if you can; a right to object beforehand is the least I can work with.
