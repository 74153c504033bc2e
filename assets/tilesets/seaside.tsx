<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="seaside" tilewidth="16" tileheight="16" tilecount="544" columns="32">
 <image source="seaside.png" width="512" height="272" />
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="light" type="float" value="7.0" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="4" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="5" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="6" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="7" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="11" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="12" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="17" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="19" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sea" type="corner" tile="-1">
   <wangcolor name="sea" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="34" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="37" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="38" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="39" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="46" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="49" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="offing" type="corner" tile="-1">
   <wangcolor name="offing" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="68" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="69" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="70" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="77" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="85" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="90" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
