<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sixspaces.SixSpaces</id>
  <name>Six Spaces</name>
  <summary>Teach and learn the graphics pipeline</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Six Spaces shows one scene in model, world, view, clip, NDC and device space at once, beside the live matrices
      that take a point from each to the next.
    </p>
    <p>It has lessons and a presentation mode, exports figures, code and exam questions, and checks students' matrices.</p>
  </description>
  <launchable type="desktop-id">sixspaces.desktop</launchable>
  <provides>
    <binary>sixspaces</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
