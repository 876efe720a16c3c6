"""Territories as the German, French, Spanish, Italian, Portuguese and Dutch editions call them.

Those that are only a slip away from the English name are left out.
"""

FOREIGN_NAMES = {
    "Northwest Territory": """Nordwestterritorium, Territoires du Nord-Ouest, Territorio del Noroeste,
        Territorios del Noroeste, Territori del Nord Ovest""",
    "Western United States": "Weststaaten, États de l'Ouest, Estados Unidos del Oeste",
    "Eastern United States": "Oststaaten, États de l'Est, Estados Unidos del Este",
    "Central America": """Mittelamerika, Amérique centrale, América Central, Centroamérica, America Centrale,
        Midden-Amerika""",
    "Brazil": "Brasilien",
    "Argentina": "Argentinien",
    "Iceland": "Islande, Islandia, Islanda",
    "Great Britain": "Großbritannien, Grande-Bretagne, Gran Bretaña, Gran Bretagna, Grã-Bretanha, Groot-Brittannië",
    "Scandinavia": "Escandinavia",
    "Northern Europe": """Nordeuropa, Mitteleuropa, Europe du Nord, Europa del Norte, Europa do Norte,
        Europa Settentrionale, Noord-Europa""",
    "Western Europe": "Westeuropa, Europe de l'Ouest, Europe occidentale, Europa Occidental, Europa Ocidental",
    "Southern Europe": "Südeuropa, Europe du Sud, Europa del Sur, Europa do Sul, Europa Meridionale, Zuid-Europa",
    "Ukraine": "Ucrania, Oekraïne",
    "North Africa": """Nordafrika, Nordwestafrika, Afrique du Nord, África del Norte, Norte de África, África do Norte,
        Africa del Nord, Noord-Afrika""",
    "Egypt": "Ägypten, Egitto, Egito",
    "East Africa": "Ostafrika, Afrique de l'Est, Afrique orientale, África Oriental, Oost-Afrika",
    "South Africa": "Südafrika, Afrique du Sud, Sudáfrica, África del Sur, África do Sul, Africa del Sud, Zuid-Afrika",
    "Ural": "Oural, Oeral",
    "Siberia": "Sibirien",
    "Yakutsk": "Jakutien, Jakutsk, Jacuzia",
    "Kamchatka": "Kamtsjatka",
    "Japan": "Giappone",
    "Middle East": "Mittlerer Osten, Naher Osten, Moyen-Orient, Oriente Medio, Medio Oriente, Midden-Oosten",
    "India": "Indien, Inde",
    "Indonesia": "Indonesien",
    "New Guinea": "Neuguinea, Neu-Guinea, Nouvelle-Guinée, Nueva Guinea, Nuova Guinea, Nova Guiné, Nieuw-Guinea",
    "Western Australia": "Westaustralien, Australie occidentale, Australia Occidental",
    "Eastern Australia": "Ostaustralien, Ost-Australien, Australie orientale, Australia Oriental, Oost-Australië",
}
