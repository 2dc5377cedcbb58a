- id: retain_courier
  article: testing
  scope: site
  severity: high
  unit: time
  step: 5
  heading: Retain Samples
  text: >-
    On any business day for which the Customer has {asked|called} for them in advance, the Supplier
    will deliver retain samples from the vault at $site to the Customer's laboratory by $figure.
  facts:
    opens:
      host: lease
      heading: Restricted Hours
      text: >-
        The vault for retain samples at $site may not be opened before $opens on any day, and samples
        taken from it must be delivered that same day. {No exception will be made|$party will make
        no exception}.
      proviso:
        figure: opens
        effect: raises
        text: >-
          The time lock starts to run only at that hour. As built it holds the door shut for $gross, of
          which $party has had $offset programmed out.
    first:
      host: site_report
      heading: Sample Handling
      text: >-
        Pulling, logging and packing retain samples takes $first from the moment the $site vault
        is opened. The van {cannot leave|does not depart} until that is done, and leaves at once
        when it is.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That timing predates the barcode readers, which have done away with $counted of hand logging.
          New shelving was expected to save $ignored and has made no difference.
    second:
      host: email
      heading: Drive time
      text: >-
        I {timed|checked} the run for retain samples from $site. Every customer laboratory is in
        the same research park, and the drive takes $second without stops, whatever the day. Handover
        is immediate.
      proviso:
        figure: second
        effect: nothing
        text: >-
          The turnpike would swap $gross of local roads for $offset of highway, but our van is barred
          from it.
    rest:
      host: workforce
      heading: Drivers' Breaks
      text: >-
        An employee driving retain samples from $site to a laboratory will stop along the way for
        $rest if the driving time, taken alone, is longer than $after. {No relief driver may be used|The
        stop may not be waived}.
      proviso:
        figure: rest
        effect: raises
        text: >-
          The $ignored allowed for washing up is taken after delivery. Whenever the stop is made,
          however, the driver must stay parked for $counted after it to check the cooler seals.
- id: tanker_steam_out
  article: delivery
  scope: site
  severity: high
  unit: time
  step: 5
  heading: Tanker Cleaning
  text: >-
    Whenever the Customer leaves its tanker truck overnight at $site, the Supplier will steam it
    clean the next day and {release|hand back} the tanker by $figure.
  facts:
    opens:
      host: permit
      heading: Wash Rack Boiler
      text: >-
        The boiler that makes steam for tanker cleaning at $site must be shut down {overnight|each
        evening}, and may not be fired before $opens on any day.
      proviso:
        figure: opens
        effect: lowers
        text: >-
          A silencer having been fitted, firing may begin $counted ahead of that hour on every day. The
          application of $us to make it $ignored instead is denied.
    first:
      host: supplier
      heading: Boiler Performance
      text: >-
        The wash rack boiler that $party furnished to $site needs $first from firing to raise steam.
        Tanker cleaning {cannot|must not} begin until it has done so.
      proviso:
        figure: first
        effect: raises
        text: >-
          That rating assumes softened feedwater, which $site does not have. Untreated water costs
          $gross at every firing, of which the preheater wins back $offset.
    second:
      host: site_report
      heading: Wash Rack
      text: >-
        Once steam is up, it takes our operator $second of work to clean a tanker at $site, not counting
        any break. The job {cannot be hurried|allows only one operator}, and the truck can be released
        the minute it is finished.
      proviso:
        figure: second
        effect: lowers
        text: >-
          Since that was measured, an additional spinner head has turned $gross of hand lancing into
          $offset of work at the controls.
    rest:
      host: workforce
      heading: Heat Relief
      text: >-
        Where the work of steam cleaning a tanker at $site takes more than $after, boiler warm-up
        excluded, the operator will take a cooling break of $rest partway through the cleaning. The
        work {stops|stands still} during the break.
      proviso:
        figure: rest
        effect: nothing
        text: >-
          The operator will spend $counted of the break in the air-conditioned booth and may use a
          further $ignored of it to change gloves and boots.
- id: flash_point_certificate
  article: testing
  scope: product
  severity: high
  unit: time
  step: 5
  heading: Flash Point Certificates
  text: >-
    On each day that the Customer {designates|names} in advance, the Supplier will run a flash point
    test on a fresh sample of $product drawn that morning and issue the certificate by $figure.
  facts:
    opens:
      host: insurance
      heading: Open-Flame Work
      text: >-
        As a condition of coverage, no sample of $product may be drawn or prepared for a flash point
        test before $opens on any day, that being when the fire watch {comes on duty|begins}.
      proviso:
        figure: opens
        effect: nothing
        text: >-
          A rider that moved that hour earlier by $counted on weekdays and by $ignored on weekends has
          lapsed and will not be reissued.
    first:
      host: product_report
      heading: Test Preparation
      text: >-
        Drawing a fresh sample of $product and chilling it for the flash point test takes $first
        altogether. The test {can start only|starts immediately} when chilling is complete, and not
        before.
      proviso:
        figure: first
        effect: lowers
        text: >-
          That was with the ice bath. Its replacement needs $ignored of cleaning after the certificate
          is out, but has the sample cold $counted sooner.
    second:
      host: email
      heading: How long the test takes
      text: >-
        The full flash point series on $product is $second of bench work after the sample is chilled,
        breaks aside. The certificate prints {as soon as|the moment} the series ends. There is no
        shortcut.
      proviso:
        figure: second
        effect: raises
        text: >-
          Sorry, I was quoting the old method. The one that we must now follow drops $offset of the old
          steps and brings in $gross of new bench work.
    rest:
      host: services
      heading: Contract Analysts
      text: >-
        $party provides the only analyst who runs the flash point test on $product. If the bench
        work alone, apart from sample preparation, exceeds $after, $us will halt the test for a break
        of $rest before it is {completed|finished}.
      proviso:
        figure: rest
        effect: lowers
        text: >-
          In return for a higher fee, $party has given up $gross of that break, apart from $offset that
          the analyst keeps.
