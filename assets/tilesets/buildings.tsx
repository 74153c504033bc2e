<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="buildings" tilewidth="16" tileheight="16" tilecount="544" columns="32">
 <image source="buildings.png" width="512" height="272" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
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
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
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
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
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
 <tile id="62">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="effort" type="int" value="1" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="light" type="float" value="2.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="light" type="float" value="2.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="light" type="float" value="2.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="light" type="float" value="2.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="light" type="float" value="2.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="light" type="float" value="2.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="light" type="float" value="2.5" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="light" type="float" value="2.5" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="light" type="float" value="2.5" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="light" type="float" value="2.5" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="light" type="float" value="2.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="light" type="float" value="2.5" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="light" type="float" value="3.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="light" type="float" value="3.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="light" type="float" value="3.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="light" type="float" value="3.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="light" type="float" value="3.0" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
