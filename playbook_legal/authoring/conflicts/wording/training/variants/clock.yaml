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
    first:
      host: site_report
      heading: "{Bay timings|Despatch study}"
      text: >-
        Loading a lorry at $site for a city depot delivery takes $first, and it cannot leave until loading has finished.
        {More hands make no difference.|The study found nothing to save.}
    second:
      host: services
      heading: "{Journey times|Agreed running times}"
      text: >-
        The driving time for a lorry from $site to any customer's city depot is $second, {not counting|leaving out}
        loading or any break. Each such lorry has one driver.
    rest:
      host: workforce
      heading: "{Drivers' breaks|Rest on the road}"
      text: >-
        If the driving alone from $site to a city depot takes longer than $after, $us shall have the lorry stop for
        $rest before it arrives, whoever employs the driver. {Otherwise no stop is needed.|A shorter drive needs no
        stop.}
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
    first:
      host: email
      heading: "{Warm-up|How long from cold}"
      text: >-
        From lighting the burner, it takes $first to heat up for a kettle batch at $site. Cooking {can't|cannot} begin
        until that is over, and nothing else has to come first.
    second:
      host: site_report
      heading: "{Small-scale cooking|Cycle time}"
      text: >-
        Once the vessel is hot, cooking a kettle batch at $site takes $second of work, {leaving out|not counting} any
        break. Packing is included, so it is ready to collect when cooking and any break are over.
    rest:
      host: workforce
      heading: "{Hot work|Relief from heat}"
      text: >-
        Where the cooking alone of a kettle batch at $site lasts longer than $after, all work on it shall stop for $rest
        before it is finished. {No relief crew may carry on meanwhile.|The batch makes no progress meanwhile.}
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
    first:
      host: product_report
      heading: "{Bench routine|Sample conditioning}"
      text: >-
        Drawing and cooling the sample for the daily viscosity test on $product takes $first {in all|altogether}. The
        readings can begin only after that.
    second:
      host: services
      heading: "{Bench readings|Technician's duties}"
      text: >-
        The readings for the daily viscosity test on $product take the technician $second, {excluding|apart from} any
        break. The certificate goes out the moment that they, and any break, are complete.
    rest:
      host: minutes
      heading: "{Laboratory fatigue|Accuracy at the bench}"
      text: >-
        The board {ruled|resolved} that where the readings alone for a viscosity test on $product take longer than
        $after, the work must pause for $rest before the certificate is issued.
