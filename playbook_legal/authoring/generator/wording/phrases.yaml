# What both pools draw on: places, and the ideas by which a confidence is told.
format_version: 1
phrases:
  state: [Delaware, New York, Illinois, Texas, Ohio, Colorado, Georgia, Oregon, Virginia, Minnesota, Arizona, Washington]
  legal_form: [LLC, Corporation, Limited, LP, Incorporated]
  lost_rival_ideas:
    - only other party | only other company | other bidder | other candidate | other supplier | other vendor | other provider | your rival | your competitor | only alternative | our alternative | our other option | our second choice | our backup
    - pulled out | has withdrawn | withdrew | dropped out | bowed out | fell through | fallen through | backed out | walked away | no longer interested | lost interest | out of the running
  planned_merger_ideas:
    - we are in talks to merge | client is in talks to merge | we are in merger | we're in merger | client is in merger | our merger talks | our merger negotiations | our merger discussions | we are merging with | we're merging with | about to merge | we plan to merge | we are planning to merge | we expect to merge | we intend to merge | client plans to merge | our planned merger | our pending merger | our upcoming merger | negotiating a merger | we have a merger | we are being acquired | client is being acquired
  lost_customer_ideas:
    - our largest customer | our largest client | our largest account | our biggest customer | our biggest client | our biggest account | our main customer | our main client | our main account | our top customer | our top client | our top account | our major customer | our major client | our major account | our key customer | our key client | our key account
    - given notice | gave notice | served notice | is leaving | has left | is terminating | has terminated | has cancelled | has canceled | not renewing | we lost | we are losing | we're losing | about to lose
  supposing: [if we | if our | if the other | if your | should we | should our]
