starts: [Abrin, Bexal, Brannic, Caska, Cheska, Corvi, Dalro, Drexa, Elvar, Emmer, Fallo, Fenra, Garro,
  Gilva, Hadri, Hosk, Ildra, Jarro, Jesko, Kesta, Kolba, Lorra, Ludra, Marro, Mevra, Nerri, Norva,
  Obra, Orla, Pasko, Prenna, Quarri, Rudda, Sabri, Tavi, Tolle, Ulma, Vesko, Wendo, Yarna, Zolma]
ends: [baugh, berg, bluff, boro, brandt, burg, corte, dahl, dorf, fax, gard, haus, holt, kamp, kirk,
  lund, mark, mont, nash, pax, quist, rath, ridge, sett, stad, tana, thal, vick, voss, wald]
forenames: [Alonzo, Bethany, Curtis, Darlene, Eduardo, Francine, Grady, Hyun, Imani, Jerome, Kendra,
  Lamar, Marisol, Nolan, Roxanne, Wendell]
companies: '{Associates|Services|Environmental|Technical Group} LLC'
trades:
  - supplier: '{Household Products|Chemical Works}, Inc.'
    customer: '{Stores|Wholesale Club} LLC'
    products: [Degreaser, Cleanser, Polish, Detergent, Descaler, Disinfectant, Softener]
  - supplier: '{Coatings|Paint Works}, Inc.'
    customer: '{Home Centers|Hardware} LLC'
    products: [Primer, Enamel, Sealer, Varnish, Stain, Lacquer, Topcoat]
  - supplier: '{Personal Care|Laboratories} LLC'
    customer: '{Drug Stores|Beauty Supply} Corporation'
    products: [Shampoo, Lotion, Conditioner, Sanitizer, Sunscreen, Toner, Soap]
  - supplier: '{Garden Products|Lawn Science} LLC'
    customer: '{Farm Supply|Garden Centers} Corporation'
    products: [Fertilizer, Repellent, Herbicide, Fungicide, Tonic, Nutrient, Drench]
