<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:template match="/order"><place><xsl:value-of select="city"/></place></xsl:template>
</xsl:stylesheet>
