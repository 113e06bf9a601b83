<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="yard.png" trans="ff00ff" width="128" height="32"/>
 <tile id="1" type="slope">
  <objectgroup draworder="index">
   <object id="1" x="0" y="32">
    <polygon points="0,0 32,-32 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="plank">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="3" type="crate">
  <properties>
   <property name="friction" type="float" value="0.8"/>
   <property name="points" type="int" value="50"/>
  </properties>
 </tile>
</tileset>
