<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sweepscope-scenario">
    <comment>Sweepscope scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="sweepscope"/>
    <glob pattern="*.sweep"/>
  </mime-type>
</mime-info>
