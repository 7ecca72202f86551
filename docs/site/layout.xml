<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage" visible="yes" title="Start here"/>
    <tab type="pages" visible="yes"/>
    <tab type="user" url="simulator.html" title="The simulator"/>
    <tab type="usergroup" title="API reference">
      <tab type="filelist" visible="yes" title="Files and source"/>
      <tab type="classlist" visible="yes" title="Types"/>
      <tab type="globals" visible="yes" title="Index"/>
    </tab>
  </navindex>
</doxygenlayout>
