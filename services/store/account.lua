-- Replace an account's record if it is still the one that was read, and keep the directory in
-- step. An empty record is none. The arguments end with the logins to claim, then those to release.
local account, logins, ids = unpack(KEYS)
local id, before, after, channel, revoked, claims = unpack(ARGV)
local last_claim = 6 + tonumber(claims)

if (redis.call('GET', account) or '') ~= before then
  return 'stale'
end
for n = 7, last_claim do
  if redis.call('HEXISTS', logins, ARGV[n]) == 1 then
    return 'taken'
  end
end

if after == '' then
  redis.call('DEL', account)
  redis.call('SREM', ids, id)
else
  redis.call('SET', account, after)
  redis.call('SADD', ids, id)
end
for n = 7, last_claim do
  redis.call('HSET', logins, ARGV[n], id)
end
for n = last_claim + 1, #ARGV do
  redis.call('HDEL', logins, ARGV[n])
end
if revoked ~= '' then
  redis.call('PUBLISH', channel, revoked)
end
return 'stored'
