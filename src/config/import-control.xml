<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Each package uses only those above it. An import that no rule allows is refused. -->
<import-control pkg="org.limber">
  <allow pkg="(java|javax|org\.jspecify)" regex="true"/>
  <allow pkg="org.limber"/>

  <subpackage name="internal">
    <!-- Of the public API, only plain values. -->
    <allow class="org\.limber\.(ExtendedGcd|ModPow|SchnorrGroup|Status)" regex="true"/>
    <disallow pkg="org.limber"/>

    <subpackage name="jni">
      <allow pkg="org\.limber\.internal\.(jni)" regex="true"/>
    </subpackage>
    <subpackage name="tuning">
      <allow pkg="org\.limber\.internal\.(jni|tuning)" regex="true"/>
    </subpackage>
    <subpackage name="load">
      <allow pkg="org\.limber\.internal\.(jni|tuning|load)" regex="true"/>
    </subpackage>
    <subpackage name="integer">
      <allow pkg="org\.limber\.internal\.(jni|tuning|load|integer)" regex="true"/>
    </subpackage>
    <subpackage name="work">
      <allow pkg="org\.limber\.internal\.(jni|tuning|load|integer|work)" regex="true"/>
    </subpackage>
    <subpackage name="modular">
      <allow pkg="org\.limber\.internal\.(jni|tuning|load|integer|work|modular)" regex="true"/>
    </subpackage>
    <subpackage name="prime">
      <allow pkg="org\.limber\.internal\.(jni|tuning|load|integer|work|modular|prime)" regex="true"/>
    </subpackage>
    <subpackage name="batch">
      <allow pkg="org\.limber\.internal\.(jni|tuning|load|integer|work|modular|prime|batch)" regex="true"/>
    </subpackage>
  </subpackage>

  <!-- The algorithms use what they share, and only LimberProvider uses them. -->
  <subpackage name="provider">
    <subpackage name="(common|rsa|dh|dsa)" regex="true">
      <allow pkg="org.limber.provider.common"/>
      <disallow pkg="org.limber.provider"/>
    </subpackage>
  </subpackage>
</import-control>
