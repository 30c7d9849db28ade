<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sideline">
    <comment>Sideline campaign</comment>
    <icon name="sideline"/>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.sideline"/>
    <magic priority="60"><match type="string" offset="68" value="SDLN"/></magic>
  </mime-type>
</mime-info>
