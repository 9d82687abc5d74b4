<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-epf-explorer">
    <comment>EPF Explorer scene or lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="epf-explorer"/>
    <glob pattern="*.epf"/>
  </mime-type>
</mime-info>
