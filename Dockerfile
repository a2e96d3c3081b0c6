FROM maven:3.9-eclipse-temurin-17 AS build
COPY . /source
RUN mvn -B -q -f /source/pom.xml -Dmaven.test.skip package \
 && mkdir /opt/samovar \
 && tar -xzf /source/target/samovar-*.tar.gz --strip-components=1 -C /opt/samovar

FROM eclipse-temurin:17-jre
COPY --from=build /opt/samovar /opt/samovar
ENV PATH=/opt/samovar:$PATH SAMOVAR_CACHE=/var/cache/samovar
RUN useradd --create-home --uid 10001 samovar \
 && install -d -o samovar -m 700 /var/cache/samovar \
 && install -d -o samovar /etl
USER 10001
WORKDIR /etl
# The first run prepares a quick start, which every container then has.
RUN samovar --version
ENTRYPOINT ["samovar"]
CMD ["--help"]
