"""The places whose law a contract may choose, under the names that drafters give them."""

_REGIONS = """
Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, District of
Columbia, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana,
Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska,
Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio,
Oklahoma, Oregon, Pennsylvania, Puerto Rico, Rhode Island, South Carolina, South Dakota,
Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming, Guam,
Alberta, British Columbia, Manitoba, New Brunswick, Newfoundland and Labrador, Nova Scotia,
Ontario, Prince Edward Island, Quebec, Saskatchewan, Yukon, New South Wales, Queensland, South
Australia, Tasmania, Victoria, Western Australia, Australian Capital Territory, Northern
Territory, England, England and Wales, Scotland, Northern Ireland, Hong Kong, Macau, Dubai, Abu
Dhabi, Dubai International Financial Centre, Abu Dhabi Global Market"""
_COUNTRIES = """
Algeria, Angola, Argentina, Armenia, Australia, Austria, Bahamas, Bahrain, Bangladesh, Barbados,
Belarus, Belgium, Belize, Bermuda, Bolivia, Botswana, Brazil, British Virgin Islands, Bulgaria,
Cambodia, Canada, Cayman Islands, Chile, China, Colombia, Costa Rica, Croatia, Cyprus, Czech
Republic, Denmark, Dominican Republic, Ecuador, Egypt, Estonia, Ethiopia, Finland, France,
Germany, Ghana, Gibraltar, Greece, Guatemala, Guernsey, Hungary, Iceland, India, Indonesia,
Ireland, Isle of Man, Israel, Italy, Jamaica, Japan, Jersey, Jordan, Kazakhstan, Kenya, Kuwait,
Latvia, Lebanon, Liberia, Liechtenstein, Lithuania, Luxembourg, Malaysia, Malta, Marshall Islands,
Mauritius, Mexico, Monaco, Mongolia, Morocco, Namibia, Netherlands, New Zealand, Nigeria, Norway,
Oman, Pakistan, Panama, Papua New Guinea, Paraguay, Peru, Philippines, Poland, Portugal, Qatar,
Romania, Russia, Saudi Arabia, Serbia, Seychelles, Singapore, Slovakia, Slovenia, South Africa,
South Korea, Spain, Sri Lanka, Sweden, Switzerland, Taiwan, Tanzania, Thailand, Tunisia, Turkey,
Uganda, Ukraine, United Arab Emirates, United Kingdom, United States, Uruguay, Venezuela, Vietnam,
Zambia, Zimbabwe"""
_OTHER_NAMES = {
    "Australia": "australian", "Austria": "austrian", "Belgium": "belgian", "Brazil": "brazilian",
    "British Virgin Islands": "bvi", "California": "californian", "Canada": "canadian",
    "Cayman Islands": "cayman", "China": "chinese|prc|people 's republic of china",
    "Czech Republic": "czech", "Denmark": "danish",
    "District of Columbia": "washington dc|washington , dc", "England and Wales": "english",
    "Dubai International Financial Centre": "difc", "Finland": "finnish", "France": "french",
    "Germany": "german", "Greece": "greek", "India": "indian", "Ireland": "irish",
    "Israel": "israeli", "Italy": "italian", "Japan": "japanese", "Malaysia": "malaysian",
    "Mexico": "mexican|united mexican states", "Netherlands": "dutch", "New York": "ny",
    "New South Wales": "nsw", "British Columbia": "bc", "Hong Kong": "hk|hksar",
    "Norway": "norwegian", "Poland": "polish", "Portugal": "portuguese", "Quebec": "québec",
    "Russia": "russian", "Scotland": "scots|scottish", "Singapore": "singaporean",
    "South Africa": "south african", "South Korea": "korea|korean", "Spain": "spanish",
    "Sweden": "swedish", "Switzerland": "swiss", "Taiwan": "republic of china|roc",
    "United Arab Emirates": "uae", "United Kingdom": "uk",
    "United States": "usa|us|united states of america",
}  # fmt: skip
_STATE_ABBREVIATIONS = {
    "Arizona": "az|ariz", "California": "ca|cal|calif", "Colorado": "colo",
    "Connecticut": "ct|conn", "Wisconsin": "wi|wis", "Virginia": "va",
    "Delaware": "de|del", "Florida": "fl|fla", "Georgia": "ga", "Illinois": "il", "Maryland": "md",
    "Massachusetts": "ma", "Michigan": "mi|mich", "Minnesota": "mn|minn", "Nevada": "nv|nev",
    "New Jersey": "nj", "North Carolina": "nc", "Pennsylvania": "pa", "Tennessee": "tn|tenn",
    "Texas": "tx|tex",
}  # fmt: skip


def _names(listed: str) -> list[str]:
    return [" ".join(name.split()) for name in listed.split(",")]


REGIONS = frozenset(_names(_REGIONS))
"""States, provinces and the like: named beside their country, it is their law that governs."""

PLAIN_NAMES = {name.lower(): name for name in (*_names(_REGIONS), *_names(_COUNTRIES))} | {
    other: name
    for name, others in (*_OTHER_NAMES.items(), *_STATE_ABBREVIATIONS.items())
    for other in others.split("|")
}
"""By spelling in lower case."""
