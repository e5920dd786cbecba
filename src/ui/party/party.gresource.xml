<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/paravent/Paravent/party">
    <file>pv-party-view.ui</file>
  </gresource>
  <gresource prefix="/org/paravent/Paravent/css">
    <file>party.css</file>
  </gresource>
</gresources>
