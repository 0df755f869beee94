# docker build -t ninegrid . && docker run -p 7350:7350 -v ninegrid:/data ninegrid --guests
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/ninegrid ./cmd/ninegrid && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ninegrid /ninegrid
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
ENV NINEGRID_LISTEN=0.0.0.0:7350 NINEGRID_DATA=/data TMPDIR=/data
VOLUME /data
EXPOSE 7350
ENTRYPOINT ["/ninegrid"]
