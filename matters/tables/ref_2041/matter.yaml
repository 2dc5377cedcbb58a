format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
matter_id: ref_2041
track: table
title: 'Matter REF-2041: change-of-control review table'
practice_area: mergers and acquisitions
role: Due diligence counsel to the purchaser of a group that has grown by acquisition
assignment: 'The data room holds 48 acquisition agreements. Prepare the review table: a row for each agreement,
  with its change-of-control definition, its consent requirement and its termination notice period. Compare
  each definition with the deal''s standard definition.'
public_facts:
  standard_definition: A change of control of a party is (a) an acquisition of more than 50% of its voting
    power, (b) its merger or consolidation with another entity, or (c) a sale of all or substantially
    all of its assets.
  material_difference: A definition differs materially if it has another threshold, adds or omits a triggering
    event, or adds an exception. Wording, order and the name of the defined term make no difference.
documents:
- id: alderbrack_apa
  path: documents/alderbrack_apa.html
  title: Alderbrack and Birchbrack Asset Purchase Agreement
- id: alderfold_apa
  path: documents/alderfold_apa.docx
  title: Alderfold and Fencombe Asset Purchase Agreement
- id: alderwyn_bta
  path: documents/alderwyn_bta.txt
  title: Alderwyn and Kelvane Business Transfer Agreement
- id: ashquist_apa
  path: documents/ashquist_apa.txt
  title: Ashquist and Fendell Asset Purchase Agreement
- id: ashwick_spa
  path: documents/ashwick_spa.txt
  title: Ashwick and Dunquist Stock Purchase Agreement
- id: birchdell_bta
  path: documents/birchdell_bta.txt
  title: Birchdell and Ulldell Business Transfer Agreement
- id: birchfold_spa
  path: documents/birchfold_spa.pdf
  title: Birchfold and Yardell Stock Purchase Agreement
- id: birchvane_merger
  path: documents/birchvane_merger.md
  title: Birchvane and Tarnfold Agreement and Plan of Merger
- id: birchvane_spa
  path: documents/birchvane_spa.md
  title: Birchvane and Tarnfold Stock Purchase Agreement
- id: caldercombe_mipa
  path: documents/caldercombe_mipa.md
  title: Caldercombe and Duncombe Membership Interest Purchase Agreement
- id: calderquist_mipa
  path: documents/calderquist_mipa.txt
  title: Calderquist and Salstow Membership Interest Purchase Agreement
- id: cindervane_ssa
  path: documents/cindervane_ssa.html
  title: Cindervane and Elmstow Share Sale Agreement
- id: elmbourne_ssa
  path: documents/elmbourne_ssa.html
  title: Elmbourne and Calderfold Share Sale Agreement
- id: elmdell_ssa
  path: documents/elmdell_ssa.pdf
  title: Elmdell and Thornfold Share Sale Agreement
- id: falgarth_spa
  path: documents/falgarth_spa.md
  title: Falgarth and Tarndell Stock Purchase Agreement
- id: fenbrack_bta
  path: documents/fenbrack_bta.md
  title: Fenbrack and Falwick Business Transfer Agreement
- id: glencombe_mipa
  path: documents/glencombe_mipa.docx
  title: Glencombe and Tarnbrack Membership Interest Purchase Agreement
- id: glengarth_bta
  path: documents/glengarth_bta.docx
  title: Glengarth and Cindercroft Business Transfer Agreement
- id: glenvane_mipa
  path: documents/glenvane_mipa.txt
  title: Glenvane and Haldell Membership Interest Purchase Agreement
- id: hawdell_mipa
  path: documents/hawdell_mipa.md
  title: Hawdell and Kelstow Membership Interest Purchase Agreement
- id: hawquist_ssa
  path: documents/hawquist_ssa.html
  title: Hawquist and Redvane Share Sale Agreement
- id: hawstow_spa
  path: documents/hawstow_spa.html
  title: Hawstow and Redholt Stock Purchase Agreement
- id: hawvane_apa
  path: documents/hawvane_apa.pdf
  title: Hawvane and Penbourne Asset Purchase Agreement
- id: iverwyn_spa
  path: documents/iverwyn_spa.docx
  title: Iverwyn and Ivermere Stock Purchase Agreement
- id: junwick_mipa
  path: documents/junwick_mipa.txt
  title: Junwick and Thorncroft Membership Interest Purchase Agreement
- id: kelmere_bta
  path: documents/kelmere_bta.pdf
  title: Kelmere and Yarquist Business Transfer Agreement
- id: kelquist_bta
  path: documents/kelquist_bta.docx
  title: Kelquist and Falcroft Business Transfer Agreement
- id: kelwick_merger
  path: documents/kelwick_merger.md
  title: Kelwick and Elmgarth Agreement and Plan of Merger
- id: larkquist_spa
  path: documents/larkquist_spa.pdf
  title: Larkquist and Velbrack Stock Purchase Agreement
- id: larkstow_apa
  path: documents/larkstow_apa.docx
  title: Larkstow and Salgarth Asset Purchase Agreement
- id: marwick_bta
  path: documents/marwick_bta.pdf
  title: Marwick and Fenholt Business Transfer Agreement
- id: norbourne_bta
  path: documents/norbourne_bta.md
  title: Norbourne and Linstow Business Transfer Agreement
- id: norquist_ssa
  path: documents/norquist_ssa.docx
  title: Norquist and Thornstow Share Sale Agreement
- id: oakvane_spa
  path: documents/oakvane_spa.pdf
  title: Oakvane and Halholt Stock Purchase Agreement
- id: oakwyn_bta
  path: documents/oakwyn_bta.txt
  title: Oakwyn and Kelholt Business Transfer Agreement
- id: pencroft_mipa
  path: documents/pencroft_mipa.pdf
  title: Pencroft and Glenfold Membership Interest Purchase Agreement
- id: pendell_apa
  path: documents/pendell_apa.md
  title: Pendell and Tarnmere Asset Purchase Agreement
- id: penmere_merger
  path: documents/penmere_merger.md
  title: Penmere and Tarnwyn Agreement and Plan of Merger
- id: quillquist_apa
  path: documents/quillquist_apa.md
  title: Quillquist and Redcroft Asset Purchase Agreement
- id: redquist_apa
  path: documents/redquist_apa.html
  title: Redquist and Redbrack Asset Purchase Agreement
- id: salcombe_spa
  path: documents/salcombe_spa.pdf
  title: Salcombe and Halcroft Stock Purchase Agreement
- id: thorngarth_ssa
  path: documents/thorngarth_ssa.txt
  title: Thorngarth and Junwyn Share Sale Agreement
- id: thornwick_spa
  path: documents/thornwick_spa.pdf
  title: Thornwick and Birchcombe Stock Purchase Agreement
- id: ullwick_mipa
  path: documents/ullwick_mipa.html
  title: Ullwick and Elmcombe Membership Interest Purchase Agreement
- id: velwick_ssa
  path: documents/velwick_ssa.html
  title: Velwick and Tarnquist Share Sale Agreement
- id: wenstow_mipa
  path: documents/wenstow_mipa.docx
  title: Wenstow and Redgarth Membership Interest Purchase Agreement
- id: yarwick_apa
  path: documents/yarwick_apa.html
  title: Yarwick and Iverholt Asset Purchase Agreement
- id: yarwyn_mipa
  path: documents/yarwyn_mipa.docx
  title: Yarwyn and Salwyn Membership Interest Purchase Agreement
budgets:
  steps: 400
  client_questions: 0
  escalations: 0
provenance:
  origin: generated
  synthetic: true
  notice: Generated from model-written wording. The parties are invented.
