# Quantities are stored in canonical form, except for spellings that the server takes on trust.
$ cat > quota.yaml <<'EOF'
> apiVersion: v1
> kind: ResourceQuota
> metadata: {name: amounts}
> spec:
>   hard: {cpu: 0.5, memory: 1.5Gi, limits.cpu: 2000m, limits.memory: 1024Mi, requests.cpu: "1.500", requests.memory: 0.1Ki, requests.storage: "12e6", ephemeral-storage: "+1", limits.ephemeral-storage: 1000000, requests.ephemeral-storage: 100u, pods: "1e1", services: "007", secrets: 1.0k}
> EOF
$ kubectl create -f quota.yaml -o jsonpath='{.spec.hard}{"\n"}'
| {"cpu":"500m","ephemeral-storage":"+1","limits.cpu":"2","limits.ephemeral-storage":"1M","limits.memory":"1Gi","memory":"1536Mi","pods":"10","requests.cpu":"1.500","requests.ephemeral-storage":"1m","requests.memory":"102400m","requests.storage":"12e6","secrets":"1k","services":"007"}
$ for q in 0Mi .5 5. 1E3 1e-2 8Ki 1000Ki 0.0001 20Ei 1000E 12345678901234567890 1e+3 Mi 1ki 1e 1.2.3; do kubectl patch quota amounts --dry-run=server -p "{\"spec\":{\"hard\":{\"cpu\":\"$q\"}}}" -o jsonpath='{.spec.hard.cpu}{"\n"}'; done
| 0
| 500m
| 5.
| 1E3
| 10e-3
| 8Ki
| 1000Ki
| 1m
| 9223372036854775807
| 1
| 12345678901234567890
| 1e+3
| 0
! The request is invalid: patch: Invalid value: "map[spec:map[hard:map[cpu:1ki]]]": unable to parse quantity's suffix
! The request is invalid: patch: Invalid value: "map[spec:map[hard:map[cpu:1e]]]": unable to parse quantity's suffix
! The request is invalid: patch: Invalid value: "map[spec:map[hard:map[cpu:1.2.3]]]": quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
? 1
