<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
  <info name="Twin Isles" version="1"/>
  <diceSides value="8"/>
  <variableList>
    <variable name="Homes"><element name="Norhaven"/><element name="Südport"/></variable>
    <variable name="Rulers"><element name="Gulls"/><element name="Seals"/></variable>
  </variableList>
  <map>
    <territory name="Norhaven"/>
    <territory name="Moor"/>
    <territory name="Südport"/>
    <territory name="Reef"/>
    <territory name="Crag"/>
    <territory name="West Sea" water="true"/>
    <territory name="East Sea" water="true"/>
    <connection t1="Norhaven" t2="Moor"/>
    <connection t1="Moor" t2="Südport"/>
    <connection t1="Moor" t2="Crag"/>
    <connection t1="Norhaven" t2="West Sea"/>
    <connection t1="Südport" t2="East Sea"/>
    <connection t1="Reef" t2="East Sea"/>
    <connection t1="West Sea" t2="East Sea"/>
  </map>
  <resourceList><resource name="PUs"/></resourceList>
  <playerList>
    <player name="Seals" optional="false"/>
    <player name="Gulls" optional="false"/>
    <alliance player="Gulls" alliance="North League"/>
    <alliance player="Seals" alliance="South"/>
  </playerList>
  <unitList>
    <unit name="pikeMan"/>
    <unit name="rider"/>
    <unit name="cog"/>
    <unit name="keep"/>
  </unitList>
  <gamePlay>
    <delegate name="buy" javaClass="games.strategy.triplea.delegate.PurchaseDelegate"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate"/>
    <delegate name="end" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
    <sequence>
      <step name="gullsBuy" delegate="buy" player="Gulls"/>
      <step name="gullsCombatMove" delegate="move" player="Gulls"/>
      <step name="gullsBattle" delegate="battle" player="Gulls"/>
      <step name="gullsNonCombatMove" delegate="move" player="Gulls"/>
      <step name="gullsPlace" delegate="place" player="Gulls"/>
      <step name="gullsEndTurn" delegate="end" player="Gulls"/>
      <step name="sealsBuy" delegate="buy" player="Seals"/>
      <step name="sealsCombatMove" delegate="move" player="Seals"/>
      <step name="sealsBattle" delegate="battle" player="Seals"/>
      <step name="sealsNonCombatMove" delegate="move" player="Seals"/>
      <step name="sealsPlace" delegate="place" player="Seals"/>
      <step name="sealsEndTurn" delegate="end" player="Seals"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="pike"><cost resource="PUs" quantity="2"/><result resourceOrUnit="pikeMan" quantity="1"/></productionRule>
    <productionRule name="dearPike"><cost resource="PUs" quantity="3"/><result resourceOrUnit="pikeMan" quantity="1"/></productionRule>
    <productionRule name="rider"><cost resource="PUs" quantity="5"/><result resourceOrUnit="rider" quantity="1"/></productionRule>
    <productionRule name="cog"><cost resource="PUs" quantity="6"/><result resourceOrUnit="cog" quantity="1"/></productionRule>
    <productionFrontier name="north">
      <frontierRules name="pike"/><frontierRules name="rider"/><frontierRules name="cog"/>
    </productionFrontier>
    <productionFrontier name="south"><frontierRules name="dearPike"/><frontierRules name="cog"/></productionFrontier>
    <playerProduction player="Gulls" frontier="north"/>
    <playerProduction player="Seals" frontier="south"/>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="pikeMan" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="1"/><option name="attack" value="2"/><option name="defense" value="3"/>
      <option name="transportCost" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="rider" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="2"/><option name="attack" value="5"/><option name="defense" value="2"/>
      <option name="canBlitz" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="cog" javaClass="UnitAttachment" type="unitType">
      <option name="isSea" value="true"/><option name="movement" value="2"/><option name="attack" value="1"/>
      <option name="defense" value="2"/><option name="transportCapacity" value="6"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="keep" javaClass="UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
    </attachment>
    <attachment foreach="$Homes$:$Rulers$" name="territoryAttachment" attachTo="@Homes@" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="6"/><option name="capital" value="@Rulers@"/><option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Moor" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="2"/><option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Reef" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Crag" javaClass="TerritoryAttachment" type="territory">
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="canalAttachment" attachTo="West Sea" javaClass="CanalAttachment" type="territory">
      <option name="canalName" value="Moor Sound"/><option name="landTerritories" value="Moor"/>
    </attachment>
    <attachment name="canalAttachment" attachTo="East Sea" javaClass="CanalAttachment" type="territory">
      <option name="canalName" value="Moor Sound"/><option name="landTerritories" value="Moor"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Norhaven" owner="Gulls"/>
      <territoryOwner territory="Südport" owner="Seals"/>
      <territoryOwner territory="Reef" owner="Seals"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="keep" territory="Norhaven" quantity="1" owner="Gulls"/>
      <unitPlacement unitType="rider" territory="Norhaven" quantity="3" owner="Gulls"/>
      <unitPlacement unitType="cog" territory="West Sea" quantity="1" owner="Gulls"/>
      <unitPlacement unitType="pikeMan" territory="Moor" quantity="2"/>
      <unitPlacement unitType="keep" territory="Südport" quantity="1" owner="Seals"/>
      <unitPlacement unitType="pikeMan" territory="Südport" quantity="4" owner="Seals"/>
      <unitPlacement unitType="cog" territory="East Sea" quantity="1" owner="Seals"/>
      <unitPlacement unitType="pikeMan" territory="East Sea" quantity="3" owner="Seals"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Gulls" resource="PUs" quantity="8"/>
      <resourceGiven player="Seals" resource="PUs" quantity="9"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="WW2V2" value="true"/>
    <property name="Neutral Flyover Allowed" value="true"/>
    <property name="Neutrals Are Blitzable" value="true"/>
    <property name="Total Victory" value="true"/>
    <property name="North League Total Victory VCs" value="3"/>
    <property name="South Total Victory VCs" value="3"/>
    <property name="notes"><value><![CDATA[<b>Two isles</b> and a moor.]]></value></property>
  </propertyList>
</game>
