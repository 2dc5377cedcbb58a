- id: city_depot_run
  article: delivery
  scope: site
  severity: high
  unit: time
  step: 5
  heading: City depot delivery
  text: >-
    Each Monday to Friday a lorry from $site shall {arrive at|reach} the Customer's city depot no later than $figure.
  facts:
    opens:
      host: permit
      heading: "{Early noise|Quiet hours}"
      text: >-
        No lorry bound for a city depot shall begin loading at $site before $opens on the day of its delivery. Loading
        {on the evening before|on an earlier day} is not allowed.
      proviso:
        figure: opens
        effect: raises
        text: >-
          From that time on every day the bay must stand silent for $amount, while the school buses pass, before such
          loading starts.
    first:
      host: site_report
      heading: "{Bay timings|Despatch study}"
      text: >-
        Loading a lorry at $site for a city depot delivery takes $first, and it cannot leave until loading has finished.
        {More hands make no difference.|The study found nothing to save.}
      proviso:
        figure: first
        effect: lowers
        text: >-
          The stopwatch was left running through $count fire drills of $each, which are no part of a real loading.
    second:
      host: services
      heading: "{Journey times|Agreed running times}"
      text: >-
        The driving time for a lorry from $site to any customer's city depot is $second, {not counting|leaving out}
        loading or any break. Each such lorry has one driver.
      proviso:
        figure: second
        effect: raises
        text: >-
          That time assumed the river bridge, now closed to lorries for good; the way round puts $one on the drive along
          the near bank and $other on the drive along the far one.
    rest:
      host: workforce
      heading: "{Drivers' breaks|Rest on the road}"
      text: >-
        If the driving alone from $site to a city depot takes longer than $after, $us shall have the lorry stop for
        $rest before it arrives, whoever employs the driver. {Otherwise no stop is needed.|A shorter drive needs no
        stop.}
      proviso:
        figure: rest
        effect: nothing
        text: >-
          A driver may save up $amount of other rest and take it at the depot once the lorry has arrived.
- id: kettle_batch
  article: production
  scope: site
  severity: high
  unit: time
  step: 5
  heading: Same-day kettle batch
  text: >-
    Each Monday to Friday the Supplier shall have a kettle batch, made that day at $site, ready for the Customer to
    collect {by|no later than} $figure.
  facts:
    opens:
      host: lease
      heading: "{Neighbouring occupiers|Steam plant}"
      text: >-
        $us shall not light the burner used for a kettle batch at $site before $opens on any day, {nor leave it lit
        overnight|and shall put it out each evening}.
      proviso:
        figure: opens
        effect: lowers
        text: >-
          As the flue has been silenced, $party permanently allows a head start of $amount on that hour.
    first:
      host: email
      heading: "{Warm-up|How long from cold}"
      text: >-
        From lighting the burner, it takes $first to heat up for a kettle batch at $site. Cooking {can't|cannot} begin
        until that is over, and nothing else has to come first.
      proviso:
        figure: first
        effect: nothing
        text: >-
          People forget the $count pressure checks of $each, but we do those while it heats and they hold nothing up.
    second:
      host: site_report
      heading: "{Small-scale cooking|Cycle time}"
      text: >-
        Once the vessel is hot, cooking a kettle batch at $site takes $second of work, {leaving out|not counting} any
        break. Packing is included, so it is ready to collect when cooking and any break are over.
      proviso:
        figure: second
        effect: lowers
        text: >-
          Since that was timed, the recipe has lost two extra simmers, of $one and $other, and neither is coming back.
    rest:
      host: workforce
      heading: "{Hot work|Relief from heat}"
      text: >-
        Where the cooking alone of a kettle batch at $site lasts longer than $after, all work on it shall stop for $rest
        before it is finished. {No relief crew may carry on meanwhile.|The batch makes no progress meanwhile.}
      proviso:
        figure: rest
        effect: raises
        text: >-
          The stop does not end there: it runs on through $count cooling spells of $each, one after another.
- id: viscosity_certificate
  article: quality
  scope: product
  severity: medium
  unit: time
  step: 5
  heading: Daily viscosity certificate
  text: >-
    Each Monday to Friday the Supplier shall {send|email} the Customer a certificate of that day's viscosity test on
    $product by $figure.
  facts:
    opens:
      host: email
      heading: "{Earliest draw|Tank sampling}"
      text: >-
        The sample for the daily viscosity test on $product can't be drawn before $opens, because the tank {is still
        settling|has not settled} until then. Yesterday's sample is no use.
      proviso:
        figure: opens
        effect: raises
        text: >-
          That was with the old tank, mind: the one we have now, and are keeping, needs $one longer to clear and after
          that $other to lose its foam.
    first:
      host: product_report
      heading: "{Bench routine|Sample conditioning}"
      text: >-
        Drawing and cooling the sample for the daily viscosity test on $product takes $first {in all|altogether}. The
        readings can begin only after that.
      proviso:
        figure: first
        effect: lowers
        text: >-
          The new water bath, which is here to stay, spares us $amount of that.
    second:
      host: services
      heading: "{Bench readings|Technician's duties}"
      text: >-
        The readings for the daily viscosity test on $product take the technician $second, {excluding|apart from} any
        break. The certificate goes out the moment that they, and any break, are complete.
      proviso:
        figure: second
        effect: nothing
        text: >-
          Under the previous contract they were followed by $count repeat runs of $each, which $party is no longer to
          perform.
    rest:
      host: minutes
      heading: "{Laboratory fatigue|Accuracy at the bench}"
      text: >-
        The board {ruled|resolved} that where the readings alone for a viscosity test on $product take longer than
        $after, the work must pause for $rest before the certificate is issued.
      proviso:
        figure: rest
        effect: raises
        text: >-
          It refused to drop the eye rest of $amount, which follows straight on from that pause and prolongs it.
