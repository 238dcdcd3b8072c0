<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewright-pack">
    <comment>Mazewright pack</comment>
    <comment xml:lang="el">Πακέτο του Mazewright</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazewright"/>
    <glob pattern="*.mazepack"/>
  </mime-type>
  <mime-type type="application/x-mazewright-results">
    <comment>Mazewright results</comment>
    <comment xml:lang="el">Αποτελέσματα του Mazewright</comment>
    <sub-class-of type="application/json"/>
    <icon name="mazewright"/>
    <glob pattern="*.mazescores"/>
  </mime-type>
  <mime-type type="application/x-mazewright-replay">
    <comment>Mazewright replay</comment>
    <comment xml:lang="el">Επανάληψη του Mazewright</comment>
    <sub-class-of type="application/json"/>
    <icon name="mazewright"/>
    <glob pattern="*-replay.json"/>
    <magic priority="60">
      <match type="string" offset="0" value='{"format":"replay",'/>
    </magic>
  </mime-type>
</mime-info>
