<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="286" columns="26">
 <image source="tiles.png" width="416" height="176" />
 <tile id="208">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="255" duration="280" />
   <frame tileid="256" duration="280" />
   <frame tileid="257" duration="280" />
   <frame tileid="258" duration="280" />
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="600" />
   <frame tileid="266" duration="600" />
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="600" />
   <frame tileid="268" duration="600" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="heath" type="mixed" tile="-1">
   <wangcolor name="heath" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="path" type="mixed" tile="-1">
   <wangcolor name="path" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="52" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="53" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="54" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="55" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="56" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="57" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="58" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="59" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="60" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="61" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="62" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="63" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="64" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="65" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="66" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="67" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="68" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="69" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="70" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="71" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="72" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="73" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="74" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="75" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="76" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="77" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="78" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="79" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="80" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="81" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="82" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="83" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="84" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="85" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="86" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="87" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="88" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="89" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="90" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="91" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="92" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="93" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="94" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="95" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="96" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="97" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="cobbles" type="mixed" tile="-1">
   <wangcolor name="cobbles" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="104" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="105" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="106" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="107" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="108" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="109" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="110" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="111" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="112" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="113" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="115" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="116" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="117" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="118" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="119" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="120" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="121" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="122" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="123" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="124" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="125" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="126" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="127" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="128" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="129" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="130" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="131" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="132" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="133" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="134" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="135" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="136" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="138" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="140" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="142" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="143" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="144" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="145" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="146" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="147" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="148" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="149" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="150" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="thicket" type="mixed" tile="-1">
   <wangcolor name="thicket" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="156" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="157" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="158" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="159" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="160" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="161" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="162" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="163" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="164" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="165" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="166" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="167" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="168" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="169" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="170" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="171" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="172" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="173" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="174" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="175" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="176" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="177" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="178" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="179" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="180" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="181" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="182" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="183" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="184" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="185" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="186" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="187" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="188" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="189" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="190" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="191" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="192" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="193" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="194" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="195" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="196" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="197" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="198" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="199" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="200" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="201" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="202" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pond" type="mixed" tile="-1">
   <wangcolor name="pond" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="208" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="209" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="210" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="211" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="212" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="213" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="214" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="215" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="216" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="217" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="218" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="219" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="220" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="221" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="222" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="223" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="224" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="225" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="226" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="227" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="228" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="229" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="230" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="231" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="234" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="236" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="237" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="238" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="239" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="240" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="241" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="242" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="243" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="244" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="245" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="246" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="247" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="248" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="249" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="250" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="251" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="252" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="253" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="254" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
