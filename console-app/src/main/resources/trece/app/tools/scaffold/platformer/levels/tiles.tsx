<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="14" columns="7">
 <image source="../art/tiles.png" width="112" height="32"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="ledge"/>
 <tile id="7" type="spikes"/>
 <tile id="10" type="player"/>
 <tile id="11" type="coin"/>
 <tile id="12" type="slime"/>
 <tile id="13" type="flag"/>
</tileset>
