# Hosts, paths and backends of an Ingress.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a, annotations: {kubernetes.io/ingress.class: b}}, spec: {ingressClassName: A, defaultBackend: {}, tls: [{hosts: ["*a"], secretName: A}], rules: [{host: 1.1.1.1, http: {paths: []}}, {http: {paths: [{pathType: x, backend: {service: {name: ""}}}, {pathType: Exact, path: /a//b/.., backend: {resource: {kind: "", name: a/b}}}]}}]}}
> EOF
! The Ingress "a" is invalid: 
! * spec.defaultBackend: Invalid value: "": resource or service backend is required
! * spec.rules[0].host: Invalid value: "1.1.1.1": must be a DNS name, not an IP address
! * spec.rules[0].http.paths: Required value
! * spec.rules[1].http.paths[0].pathType: Unsupported value: "x": supported values: "Exact", "ImplementationSpecific", "Prefix"
! * spec.rules[1].http.paths[0].backend.service.name: Required value
! * spec.rules[1].http.paths[0].backend: Required value: port name or number is required
! * spec.rules[1].http.paths[1].path: Invalid value: "/a//b/..": must not contain '//'
! * spec.rules[1].http.paths[1].path: Invalid value: "/a//b/..": cannot end with '/..'
! * spec.rules[1].http.paths[1].backend.resource.kind: Required value
! * spec.rules[1].http.paths[1].backend.resource.name: Invalid value: "a/b": may not contain '/'
! * spec.tls[0].hosts[0]: Invalid value: "*a": a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character (e.g. '*.example.com', regex used for validation is '\*\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.tls[0].secretName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.ingressClassName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * annotations.kubernetes.io/ingress.class: Invalid value: "b": must match `ingressClassName` when both are specified
? 1
$ k create ingress a --rule='a.com/=a:80,tls' --rule='b.com/=a:80' --rule='c.com/=a:80' --rule='d.com/=a:80' --rule='e.com/=a:80'
| ingress.networking.k8s.io/a created
$ k get ingress
| NAME   CLASS    HOSTS                           ADDRESS   PORTS     AGE
| a      <none>   a.com,b.com,c.com + 2 more...             80, 443   <age>
