import { address, authorization } from "./api.js";

/** Send a file to the server. Unlike `fetch`, this tells how far it has got. Gives the request. */
export function upload(path, query, file, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", address(`/api${path}`, { ...query, name: file.name }));
    request.setRequestHeader("Authorization", authorization());
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => total && onProgress(loaded / total);
    request.onloadend = () =>
      request.status === 204
        ? resolve(request)
        : reject(new Error(request.response?.detail ?? `${file.name} could not be copied.`));
    request.send(file);
  });
}
