- id: solar_incentive
  article: price
  scope: site
  severity: high
  unit: money
  size: [20000, 60000]
  step: 1000
  heading: Share of Solar Incentive
  text: >-
    Within the first year of the Term the Supplier will {pass on|pay over} to the Customer $figure
    out of the utility incentive for the solar array at $site.
  facts:
    rule:
      host: grant
      heading: Sharing of Benefits
      text: >-
        The sums that $us passes on to customers out of the utility incentive for the solar array
        at $site will not, in total, exceed $share of the incentive {actually|that is in fact} paid
        by the utility.
    estimate:
      host: minutes
      heading: Energy Projects
      text: >-
        Management {expects|projects} that the one-time utility incentive for the solar array at
        $site will come to $estimate, subject to the meter readings.
      proviso:
        figure: estimate
        effect: raises
        text: >-
          The projection does not yet reflect a federal tax credit of $ignored, which is a separate
          matter, or a storage bonus of $counted, which the utility is expected to pay as part of the
          incentive.
    actual:
      host: email
      heading: Utility check arrived
      text: >-
        The utility has paid its incentive on the solar array at $site. The {check|remittance} was
        for $actual, and that is full and final.
      proviso:
        figure: actual
        effect: lowers
        text: >-
          Mind that the same payment also settled an old billing dispute that has nothing to do with the
          incentive. We were owed $gross on that dispute, and they took $offset off it in late fees before
          paying the balance.
    taken:
      host: customer
      heading: Green Energy Credit
      text: >-
        $party is entitled to a single payment of $taken out of the utility incentive for the solar
        array at $site, {whatever the size of that incentive|due once the incentive is received}.
      proviso:
        figure: taken
        effect: raises
        text: >-
          When it is made, that payment will be topped up from the same incentive with $percent of the
          $total that $party contributed toward the panels.
- id: reference_vials
  article: testing
  scope: product
  severity: high
  unit: vials
  size: [40, 120]
  step: 5
  heading: Reference Standards
  text: >-
    The Supplier will {transfer|give} to the Customer, to keep, $figure from the master reference
    lot of $product.
  facts:
    rule:
      host: licence
      heading: Master Lot
      text: >-
        Only one master reference lot of $product will be made. The vials that $us transfers to others
        will not, {all told|in the aggregate}, exceed $share of the number that the lot actually
        yields.
    estimate:
      host: minutes
      heading: Technical Report
      text: >-
        The master reference lot of $product, which has yet to be filled, was {forecast|estimated}
        to yield $estimate.
      proviso:
        figure: estimate
        effect: nothing
        text: >-
          A trial fill with plain water had produced $gross, less $offset cracked in capping.
    actual:
      host: product_report
      heading: Standards Room
      text: >-
        Filling of the master reference lot of $product was completed this month. The {final|verified}
        yield was $actual, before any were handed out.
      proviso:
        figure: actual
        effect: raises
        text: >-
          That count leaves out a tray of $gross then in quarantine. All but $offset on the tray have
          since passed and belong to the yield.
    taken:
      host: services
      heading: Calibration Material
      text: >-
        When the master reference lot of $product has been filled, $us will transfer $taken from
        it to $party, which {will retain them|need not return them}.
      proviso:
        figure: taken
        effect: lowers
        text: >-
          $party has released $us from $counted of that quantity. Its cancellation of a further $ignored
          was itself withdrawn.
- id: emission_credits
  article: plant
  scope: site
  severity: high
  unit: credits
  size: [100, 300]
  step: 10
  heading: Emission Credits
  text: >-
    The Supplier will {assign|convey} to the Customer $figure out of those earned for the emission
    reduction from retiring the spray dryer at $site.
  facts:
    rule:
      host: facility
      heading: Environmental Assets
      text: >-
        Of the emission reduction credits actually certified for retiring the spray dryer at $site,
        $us will not dispose of more than $share in total, {whether by sale or otherwise|with or
        without payment}.
    estimate:
      host: minutes
      heading: Dryer Retirement
      text: >-
        Our consultant's {preliminary|early} calculation is that retiring the spray dryer at $site
        should earn $estimate once the emission reduction is certified.
      proviso:
        figure: estimate
        effect: lowers
        text: >-
          The calculation includes $total for the afterburner, and the consultant now says that $percent
          of that part was included in error.
    actual:
      host: site_report
      heading: Air Program
      text: >-
        The state has now certified the emission reduction from retiring the spray dryer at $site.
        It issued $actual, and the decision {is final|cannot be reopened}.
      proviso:
        figure: actual
        effect: nothing
        text: >-
          We had pressed for $counted more, and a neighbors' group wanted $ignored struck off; the state
          agreed with neither of us.
    taken:
      host: supplier
      heading: Additional Consideration
      text: >-
        As part of the price, $us will assign to $party $taken out of the emission reduction credits
        to be earned by retiring the spray dryer at $site, {promptly after|upon} their certification.
      proviso:
        figure: taken
        effect: raises
        text: >-
          For hauling the dryer away $party has earned $gross more from the same source, to be assigned
          at the same time, though it has agreed to do without $offset.
