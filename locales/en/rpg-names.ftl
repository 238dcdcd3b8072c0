# Each message is a list of names, with commas between them. The lists may differ in length.

rpg-names-heroes = Ilka, Oren, Maud, Tavish, Senna, Corvin, Briar, Edric, Yara, Dunstan, Nessa, Halvar, Wren, Osric, Thessa, Joren, Petra, Calder, Isaude, Ronan
rpg-names-monsters = Grumhald, Skarn, Vexmaw, Ozrik, Mulgra, Thrax, Yssel, Korrag, Nithe, Brakka, Ulmog, Zereth, Dravik, Hesk, Morvane, Quillig, Sathra, Gnarl, Ixmor
rpg-names-guardians = the Unsleeping, the Last, the Gatekeeper, the Ancient, the Unbowed, the Warden, the Dread

rpg-names-clubs = Oak Cudgel, Knotted Club, Old Mallet
rpg-names-daggers = Wasp Knife, Thorn Dirk, Quiet Fang, Moon Sliver, Reed Cutter
rpg-names-swords = Dawn Blade, Heron Sabre, Oath Keeper, River Steel, Grey Falchion
rpg-names-spears = Ash Pike, Boar Spear, Long Thistle, Ferry Pole, Gate Lance
rpg-names-axes = Oak Feller, Hill Splitter, Crescent Axe, Winter Cleaver, Great Labrys
rpg-names-plain-armour = Patched Tunic, Wool Jerkin, Road Coat
rpg-names-light-armour = Otter Leathers, Scout's Vest, Studded Jack, Fox Mantle, Ring Shirt
rpg-names-heavy-armour = Bastion Plate, Tortoise Mail, Anvil Cuirass, Bronze Shell, Tower Harness

rpg-names-health = Rosehip Tonic, Mending Broth, Red Cordial
rpg-names-mana = Starwater, Blue Cordial, Well Dew
rpg-names-strength = Ox Draught, Bear Brew, Iron Tea
rpg-names-dexterity = Weaver's Drop, Owl Tincture, Steady Sip
rpg-names-agility = Hare Tonic, Swift Sap, Cat's Milk

rpg-names-ice = Frost Needle, Rime Touch, Sleet
rpg-names-strong-ice = Glacier Fall, Deep Winter, Hailstorm
rpg-names-fire = Ember Dart, Cinder Flick, Candle Bite
rpg-names-strong-fire = Furnace Roar, Sunfall, Wildfire
rpg-names-lightning = Spark Lash, Amber Snap, Static Sting
rpg-names-strong-lightning = Sky Splitter, Thunderhead, Storm Crown
