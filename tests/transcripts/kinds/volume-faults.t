# The faults of each volume source, and the mounts that they leave dangling.
$ k create -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: a}
> spec:
>   containers: [{name: a, image: a, volumeMounts: [{name: b, mountPath: /b}, {name: ok, mountPath: /b, subPath: /a, subPathExpr: ../a}]}]
>   volumes:
>   - {name: A}
>   - {name: "", emptyDir: {sizeLimit: -1}}
>   - {name: b, hostPath: {path: /a/../b, type: x}}
>   - {name: c, gitRepo: {repository: "", directory: /a/..}}
>   - {name: d, gcePersistentDisk: {pdName: "", partition: 300}}
>   - {name: f, secret: {defaultMode: 999, items: [{key: "", path: "", mode: -1}, {key: a, path: ..a}, {key: a, path: /a}]}}
>   - {name: g, nfs: {server: "", path: ""}}
>   - {name: h, iscsi: {targetPortal: "", iqn: "", lun: 300, chapAuthSession: true, initiatorName: x}}
>   - {name: j, flocker: {}}
>   - {name: k, persistentVolumeClaim: {claimName: ""}}
>   - {name: o, quobyte: {registry: "", volume: ""}}
>   - {name: p, downwardAPI: {items: [{path: ""}, {path: a, fieldRef: {fieldPath: spec.nodeName}, resourceFieldRef: {resource: x}}]}}
>   - {name: q, fc: {}}
>   - {name: x, azureDisk: {diskName: "", diskURI: "", cachingMode: x, kind: z}}
>   - {name: z, projected: {sources: [{secret: {items: [{key: a, path: a}]}, configMap: {items: [{key: a, path: a}]}}, {serviceAccountToken: {path: "", expirationSeconds: 5}}]}}
>   - {name: ab, csi: {driver: "", nodePublishSecretRef: {}}}
>   - {name: ad, ephemeral: {volumeClaimTemplate: {metadata: {name: x}, spec: {}}}}
>   - {name: ae, image: {reference: a}}
>   - {name: ok}
>   - {name: ok}
>   - {name: two, configMap: {name: a}, downwardAPI: {}, emptyDir: {}}
> EOF
! The Pod "a" is invalid: 
! * spec.volumes[0].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
! * spec.volumes[1].emptyDir.sizeLimit: Forbidden: SizeLimit field must be a valid resource quantity
! * spec.volumes[1].name: Required value
! * spec.volumes[2].hostPath.path: Invalid value: "/a/../b": must not contain '..'
! * spec.volumes[2].hostPath.type: Unsupported value: "x": supported values: "", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"
! * spec.volumes[3].gitRepo.repository: Required value
! * spec.volumes[3].gitRepo.directory: Invalid value: "/a/..": must be a relative path
! * spec.volumes[3].gitRepo.directory: Invalid value: "/a/..": must not contain '..'
! * spec.volumes[4].persistentDisk.pdName: Required value
! * spec.volumes[4].persistentDisk.partition: Invalid value: 300: must be between 1 and 255, inclusive
! * spec.volumes[5].secret.secretName: Required value
! * spec.volumes[5].secret.defaultMode: Invalid value: 999: must be a number between 0 and 0777 (octal), both inclusive
! * spec.volumes[5].secret.items[0].key: Required value
! * spec.volumes[5].secret.items[0].path: Required value
! * spec.volumes[5].secret.items[0].mode: Invalid value: -1: must be a number between 0 and 0777 (octal), both inclusive
! * spec.volumes[5].secret.items[1].path: Invalid value: "..a": must not start with '..'
! * spec.volumes[5].secret.items[2].path: Invalid value: "/a": must be a relative path
! * spec.volumes[6].nfs.server: Required value
! * spec.volumes[6].nfs.path: Required value
! * spec.volumes[6].nfs.path: Invalid value: "": must be an absolute path
! * spec.volumes[7].iscsi.targetPortal: Required value
! * spec.volumes[7].iscsi.iqn: Required value
! * spec.volumes[7].iscsi.lun: Invalid value: 300: must be between 0 and 255, inclusive
! * spec.volumes[7].iscsi.secretRef: Required value
! * spec.volumes[7].iscsi.initiatorname: Invalid value: "x": must be valid format starting with iqn, eui, or naa
! * spec.volumes[8].flocker: Required value: one of datasetName and datasetUUID is required
! * spec.volumes[9].persistentVolumeClaim.claimName: Required value
! * spec.volumes[10].quobyte.registry: Required value: must be a host:port pair or multiple pairs separated by commas
! * spec.volumes[10].quobyte.volume: Required value
! * spec.volumes[11].downwardAPI.path: Required value
! * spec.volumes[11].downwardAPI: Required value: one of fieldRef and resourceFieldRef is required
! * spec.volumes[11].downwardAPI.fieldRef.fieldPath: Unsupported value: "spec.nodeName": supported values: "metadata.annotations", "metadata.labels", "metadata.name", "metadata.namespace", "metadata.uid"
! * spec.volumes[11].downwardAPI: Invalid value: "resource": fieldRef and resourceFieldRef can not be specified simultaneously
! * spec.volumes[12].fc.targetWWNs: Required value: must specify either targetWWNs or wwids, but not both
! * spec.volumes[13].azureDisk.diskName: Required value
! * spec.volumes[13].azureDisk.diskURI: Required value
! * spec.volumes[13].azureDisk.cachingMode: Unsupported value: "x": supported values: "None", "ReadOnly", "ReadWrite"
! * spec.volumes[13].azureDisk.kind: Unsupported value: "z": supported values: "Dedicated", "Managed", "Shared"
! * spec.volumes[13].azureDisk.diskURI: Unsupported value: "": supported values: "https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd"
! * spec.volumes[14].projected.sources[0].secret.name: Required value
! * spec.volumes[14].projected.sources[0].configMap.name: Required value
! * spec.volumes[14].projected: Invalid value: "": conflicting duplicate paths
! * spec.volumes[14].projected.sources[0]: Forbidden: may not specify more than 1 volume type per source
! * spec.volumes[14].projected.sources[1].serviceAccountToken.expirationSeconds: Invalid value: 5: may not specify a duration less than 10 minutes
! * spec.volumes[14].projected.path: Required value
! * spec.volumes[15].csi.driver: Required value
! * spec.volumes[15].csi.driver: Invalid value: "": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.volumes[15].csi.nodePublishSecretRef.name: Required value
! * spec.volumes[16].ephemeral.volumeClaimTemplate.metadata.name: Forbidden: cannot be set
! * spec.volumes[16].ephemeral.volumeClaimTemplate.spec.accessModes: Required value: at least 1 access mode is required
! * spec.volumes[16].ephemeral.volumeClaimTemplate.spec.resources[storage]: Required value
! * spec.volumes[18].name: Duplicate value: "ok"
! * spec.volumes[19].downwarAPI: Forbidden: may not specify more than 1 volume type
! * spec.volumes[19].configMap: Forbidden: may not specify more than 1 volume type
! * spec.containers[0].volumeMounts[0].name: Not found: "b"
! * spec.containers[0].volumeMounts[1].mountPath: Invalid value: "/b": must be unique
! * spec.containers[0].volumeMounts.subPath: Invalid value: "/a": must be a relative path
! * spec.containers[0].volumeMounts[1].subPathExpr: Invalid value: "../a": subPathExpr and subPath are mutually exclusive
! * spec.containers[0].volumeMounts.subPathExpr: Invalid value: "../a": must not contain '..'
! * spec.volumes[14].projected.sources[1].serviceAccountToken: Forbidden: must not be specified when serviceAccountName is not set
? 1
