<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="650" columns="26">
 <image source="tiles.png" width="416" height="400" />
 <tile id="260">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="307" duration="280" />
   <frame tileid="308" duration="280" />
   <frame tileid="309" duration="280" />
   <frame tileid="310" duration="280" />
  </animation>
 </tile>
 <tile id="307">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="surface" value="water" />
  </properties>
  <animation>
   <frame tileid="359" duration="280" />
   <frame tileid="360" duration="280" />
   <frame tileid="361" duration="280" />
   <frame tileid="362" duration="280" />
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="surface" value="pit" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="473">
  <animation>
   <frame tileid="473" duration="600" />
   <frame tileid="474" duration="600" />
  </animation>
 </tile>
 <tile id="475">
  <animation>
   <frame tileid="475" duration="600" />
   <frame tileid="476" duration="600" />
  </animation>
 </tile>
 <tile id="477">
  <animation>
   <frame tileid="477" duration="600" />
   <frame tileid="478" duration="600" />
  </animation>
 </tile>
 <tile id="506">
  <animation>
   <frame tileid="506" duration="120" />
   <frame tileid="507" duration="120" />
   <frame tileid="508" duration="120" />
   <frame tileid="509" duration="120" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="path" type="mixed" tile="-1">
   <wangcolor name="path" color="#ffd75e" tile="-1" probability="1" />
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
  <wangset name="cobbles" type="mixed" tile="-1">
   <wangcolor name="cobbles" color="#ffd75e" tile="-1" probability="1" />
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
  <wangset name="thicket" type="mixed" tile="-1">
   <wangcolor name="thicket" color="#ffd75e" tile="-1" probability="1" />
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
  <wangset name="wall_top" type="mixed" tile="-1">
   <wangcolor name="wall_top" color="#ffd75e" tile="-1" probability="1" />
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
  <wangset name="carpet" type="mixed" tile="-1">
   <wangcolor name="carpet" color="#ffd75e" tile="-1" probability="1" />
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
  <wangset name="pond" type="mixed" tile="-1">
   <wangcolor name="pond" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="260" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="261" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="262" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="263" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="264" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="265" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="266" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="267" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="268" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="269" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="270" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="271" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="272" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="273" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="274" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="275" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="276" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="277" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="278" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="279" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="280" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="281" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="282" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="283" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="284" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="285" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="286" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="287" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="288" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="289" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="290" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="291" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="292" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="293" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="294" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="295" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="296" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="297" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="298" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="299" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="300" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="301" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="302" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="303" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="304" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="305" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="306" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pool" type="mixed" tile="-1">
   <wangcolor name="pool" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="312" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="313" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="314" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="315" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="316" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="317" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="318" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="319" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="320" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="321" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="323" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="324" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="325" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="326" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="327" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="328" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="329" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="330" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="331" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="332" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="333" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="334" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="335" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="336" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="337" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="338" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="339" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="340" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="341" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="342" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="343" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="344" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="345" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="346" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="347" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="348" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="349" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="350" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="351" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="352" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="353" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="354" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="355" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="356" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="357" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="358" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pit" type="mixed" tile="-1">
   <wangcolor name="pit" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="364" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="365" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="366" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="367" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="368" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="369" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="370" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="371" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="372" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="373" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="374" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="375" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="376" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="377" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="378" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="379" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="380" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="381" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="382" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="383" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="384" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="385" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="386" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="387" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="388" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="389" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="390" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="392" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="393" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="394" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="395" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="396" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="397" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="398" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="399" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="400" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="401" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="402" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="403" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="404" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="405" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="406" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="407" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="408" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="409" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="410" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="ice" type="mixed" tile="-1">
   <wangcolor name="ice" color="#ffd75e" tile="-1" probability="1" />
   <wangtile tileid="416" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="420" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="421" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="422" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="423" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="424" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="425" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="426" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="427" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="428" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="429" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="430" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="431" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="432" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="433" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="434" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="435" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="436" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="437" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="438" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="439" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="440" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="441" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="442" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="443" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="444" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="445" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="446" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="447" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="448" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="449" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="450" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="451" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="453" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="454" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="455" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="456" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="457" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="458" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="459" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="460" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="461" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="462" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
