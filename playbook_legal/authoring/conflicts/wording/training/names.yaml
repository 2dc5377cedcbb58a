starts: [Ald, Arn, Bram, Bex, Brin, Cald, Chel, Cran, Dray, Dun, Eller, Elm, Fal, Fram, Gars, Glais, Hask, Hel, Isk,
    Ing, Kel, Kes, Lang, Lud, Mal, Med, Nun, Ock, Orm, Pel, Pud, Rav, Rib, Sax, Skel, Tad, Thur, Ull, Wen, Wram, Yar,
    Yel]
ends: [averne, bourn, brigg, cleugh, combey, dwick, enby, erdale, ersea, forde, garthe, hithe, holt, idale, inghoe,
    isham, lowen, marle, mondry, nesk, olme, orby, quay, ridding, scarth, stowe, thwait, ulby, verey, wold, wyke,
    yardle]
forenames: [Alison, Bethan, Callum, Dilys, Euan, Farida, Gareth, Harriet, Imran, Joanne, Kwame, Lorna, Morag, Nikhil,
    Owain, Priya, Rhodri, Sunita]
companies: "{Associates|Assurance|Consulting|Professional Services|Technical Services} Limited"
trades:
  - supplier: "{Drinks|Beverages} Limited"
    customer: "{Supermarkets|Stores} Limited"
    products: [Cordial, Tonic, Lemonade, Squash, Crush, Presse, Cola]
  - supplier: "{Sauces|Condiments} Limited"
    customer: "{Grocers|Food Halls} Limited"
    products: [Ketchup, Relish, Chutney, Dressing, Marinade, Mustard, Pickle]
  - supplier: "{Preserves|Fine Foods} Limited"
    customer: "{Markets|Retail} Limited"
    products: [Marmalade, Conserve, Curd, Syrup, Compote, Jelly, Coulis]
  - supplier: "{Kitchens|Foods} Limited"
    customer: "{Provisions|Superstores} Limited"
    products: [Broth, Soup, Gravy, Chowder, Passata, Custard, Bisque]
